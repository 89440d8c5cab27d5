"""Serves what a browser needs to play with no server, and takes in the games that it played."""
