"""A person between games: recovery phrases, history, and circles. No I/O."""
