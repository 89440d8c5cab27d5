"""A circle's own play: tables and cups for its members, and a table of their matches by month."""
