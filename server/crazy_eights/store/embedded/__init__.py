"""A Redis of the server's own, for an operator who names none."""
