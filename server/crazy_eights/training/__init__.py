"""Teaches Expert's network by play: `python -m crazy_eights.training`."""
