"""Expert's second thought: play its close choices out on many layouts of the unseen cards."""

import numpy as np

from crazy_eights.bots.bits import ALL, BIT, SUIT_BITS, bits_of
from crazy_eights.bots.effect import Effect, effect_of
from crazy_eights.bots.expert.lanes import Array, count, pick
from crazy_eights.bots.expert.policy import policy, ranked
from crazy_eights.bots.expert.tables import Tables
from crazy_eights.bots.memory import DEPTH, read_seat, unseen_cards
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.settings import Rules
from crazy_eights_protocol.views import Sight

# Playouts follow Medium, which says little about Expert's prospects until the end is near.
MOST_CARDS = 4
MOST_SEATS = 3
# In the policy's log odds.
CLOSE = 2.0
MOST_RIVALS = 3
PLAYOUTS = 2400
# The bound on work is a count of moves, so a busy machine changes no choice. Every operation on
# all the tables has an overhead too, worth so many moves.
MAX_MOVES = 90_000
_MOVES_PER_STEP = 1500
_MOVES_PER_PENALTY_DEAL = 500
# What the playouts must show, as a share of rounds won, to overrule the policy.
_MARGIN = 0.01
_MARGIN_PER_LOG_ODDS = 0.01


def samples_at(rules: Rules, seats: int) -> bool:
    # Nobody draws by choice in a playout, so it says little about a table where they may.
    return seats <= MOST_SEATS and not rules.voluntary_draw


def close_choices(sight: Sight) -> list[tuple[Move, float]]:
    """The policy's move and its rivals, with how far each is behind; none if it is not close."""
    game = sight.game
    if not samples_at(sight.rules, len(game.counts)) or len(game.hand) > MOST_CARDS:
        return []
    close = [(move, behind) for move, behind in ranked(sight)[:MOST_RIVALS] if behind < CLOSE]
    return close if len(close) > 1 else []


def sample(sight: Sight, seed: int) -> Move:
    close = close_choices(sight)
    if not close:
        return policy(sight)
    moves, behind = zip(*close, strict=True)
    wins = win_shares(sight, list(moves), seed)
    wins[1:] -= _MARGIN + _MARGIN_PER_LOG_ODDS * np.array(behind[1:])
    best: Move = moves[wins.argmax()]
    return best


def win_shares(sight: Sight, moves: list[Move], seed: int) -> Array:
    """Every move meets the same layouts and the same luck, so that only the move differs."""
    game, layouts = sight.game, PLAYOUTS // len(moves)
    chance = np.random.default_rng(seed % 2**64)
    hands, stock = lay_out(sight, layouts, chance)
    size = layouts * len(moves)
    pile = ALL & ~(unseen_cards(sight) | bits_of(game.hand) | BIT[game.top])
    tables = Tables(
        sight.rules,
        hands=np.tile(hands, (len(moves), 1)),
        stock=np.tile(stock, len(moves)),
        pile=np.full(size, pile),
        top=np.full(size, BIT[game.top]),
        suit=np.full(size, SUIT_BITS[game.suit]),
        turn=np.full(size, sight.seat),
        direction=np.full(size, game.direction),
        drawn=np.full(size, game.drawn),
        owed=np.full(size, game.owed),
        luck=np.tile(chance.integers(2**64, size=layouts, dtype=np.uint64), len(moves)),
    )
    effects = zip(*(effect_of(sight, move) for move in moves), strict=True)
    tables.move(Effect(*(np.repeat(column, layouts) for column in effects)))
    work = 0
    while len(tables.ids) and work + _MOVES_PER_PENALTY_DEAL * tables.penalty_deals < MAX_MOVES:
        work += len(tables.ids) + _MOVES_PER_STEP
        hand = tables.hand()
        tables.move(tables.medium(hand, *tables.legal(hand)))
    won = (tables.winners == sight.seat).astype(float)
    # A round still in play is shared out, most of it to the smallest hands.
    nearness = 1 / (2 + count(tables.hands[tables.ids]))
    won[tables.ids] = nearness[:, sight.seat] / nearness.sum(axis=1)
    shares: Array = won.reshape(len(moves), layouts).mean(axis=1)
    return shares


def lay_out(sight: Sight, layouts: int, chance: np.random.Generator) -> tuple[Array, Array]:
    """Hands and stocks that fit what the seat has seen, and how the others seem to play."""
    counts = sight.game.counts
    hands = np.zeros((layouts, len(counts)), np.int64)
    hands[:, sight.seat] = bits_of(sight.game.hand)
    stock = np.full(layouts, unseen_cards(sight))
    for seat, held in enumerate(counts):
        if seat == sight.seat:
            continue
        reading = read_seat(sight, seat)
        lacks = reading.lacks if reading.surprised else reading.hunch
        # The oldest cards have the fewest candidates, so they pick first.
        for age in reversed(range(held)):
            candidates = stock & ~lacks[min(age, DEPTH - 1)]
            card = pick(np.where(candidates, candidates, stock), chance.random(layouts))
            hands[:, seat] |= card
            stock ^= card
    return hands, stock
