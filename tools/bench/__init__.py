"""`make bench`: what a move costs the real server, with Redis. See docs/performance.md."""
