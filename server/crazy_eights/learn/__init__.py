"""Getting better: the review of a round, practice from one of its positions, and puzzles."""
