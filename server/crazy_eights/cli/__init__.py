"""The `crazy-eights` command."""
