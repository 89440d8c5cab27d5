"""The kinds of room: the policy of each, and the rules that only it has."""
