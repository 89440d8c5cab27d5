"""Redis: the keys, the scripts, the channels, and the embedded server."""
