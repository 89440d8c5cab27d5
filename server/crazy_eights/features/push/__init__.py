"""Web Push: telling a person that it is their move."""
