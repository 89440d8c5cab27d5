"""Finds the puzzles."""
