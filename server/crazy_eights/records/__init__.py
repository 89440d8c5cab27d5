"""The record of a finished round: writing it, checking it and playing it back."""
