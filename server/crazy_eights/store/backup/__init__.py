"""Backups: every key under a prefix, in one file."""
