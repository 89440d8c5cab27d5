"""A deterministic simulation: real nodes, a model of Redis and players, in one process."""
