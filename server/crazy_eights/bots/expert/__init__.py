"""Expert: a policy learned by play, and sampling for close decisions."""
