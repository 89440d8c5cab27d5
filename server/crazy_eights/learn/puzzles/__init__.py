"""Short positions with one right first move. `tools/puzzles` finds them."""
