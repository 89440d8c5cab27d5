"""Serves what `learn` works out: reviews, practice and puzzles; and keeps accuracy over time."""
