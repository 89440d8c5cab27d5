"""Play with strangers: quick matches, the list of open tables, and ratings."""
