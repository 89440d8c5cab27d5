"""Cups: any number of people, seated afresh for each round by their standings."""
