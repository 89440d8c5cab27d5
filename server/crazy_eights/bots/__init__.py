"""Strategies. Each is a function of a Sight and a source of chance, and of nothing else."""
