"""Who is in a room, who sits where and who is host."""
