"""The forms in which Redis holds rooms and finished rounds."""
