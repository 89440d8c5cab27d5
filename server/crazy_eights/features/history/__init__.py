"""A person's open and finished games, and their solo records."""
