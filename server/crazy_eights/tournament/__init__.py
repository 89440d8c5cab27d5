"""A round robin of bots, each in a process of its own. docs/bot-authors.md has its rules."""
