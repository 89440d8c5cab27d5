"""Blocks, reports, bans and the operator's pages at /admin."""
