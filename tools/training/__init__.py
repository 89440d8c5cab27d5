"""Trains Expert. See docs/bots.md."""
