"""The rules of Crazy Eights, as pure functions of values. docs/rules.md has them in prose.

On its turn a seat plays a card that has the active suit or the top card's rank, or an eight,
which names a suit. A seat that cannot play draws, and one that can do neither passes. An eight
turned up as starter goes back, and an empty stock is refilled from the discards. The first seat
out scores the other hands; if every seat is stuck, the round is blocked.
"""
