"""Rooms as values: who sits where, who is host, what is due when. No I/O and no clock."""
