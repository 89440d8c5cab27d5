"""Arbitrary input for a room."""
