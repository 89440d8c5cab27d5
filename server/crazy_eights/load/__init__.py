"""The crowd of players that `crazy-eights load` runs with locust."""
