"""The way to Redis: addresses, connections, batches, scripts and channels."""
