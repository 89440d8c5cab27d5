"""Teaches Expert's networks by play: `python -m crazy_eights.training`."""
