"""The rules of Crazy Eights and its kin, as pure functions of values. See docs/rules.md.

On its turn a seat plays a card that has the active suit or the top card's rank, or a wild card,
which names a suit. A seat that cannot play draws, and one that can do neither passes. A wild card
turned up as starter goes back, and an empty stock is refilled from the discards. The first seat
out wins the round, and under `places` the rest play on. If every seat is stuck, it is blocked.

`powers` works out which card has which power, and `effects` holds what each power does.
"""
