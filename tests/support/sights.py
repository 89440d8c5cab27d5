"""What a bot is shown: in an arranged position, or all through a seeded round."""

from hashlib import sha256
from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from crazy_eights.game.cards import fresh_deck
from crazy_eights.game.deal import deal, lay_out
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.view import sight
from crazy_eights_protocol import Draw, Pass, Play, legal_moves
from crazy_eights_protocol.rules import PRESETS
from tools.training.random_rules import random_rules


@st.composite
def any_table(draw, most_seats=12):
    """Rules, a number of seats that can play them, and a seed."""
    seats, seed = draw(st.integers(2, most_seats)), draw(st.integers(0, 2**32))
    return random_rules(Random(seed), seats), seats, seed


def arranged(hands, top, moves="", stock="", preset="classic", **rules):
    """The sight after `moves`, such as "5H draw 8C:S pass", from hands such as "5H 8C / 2D".

    Seat 0 leads, and the cards not named lie under `stock`.
    """
    hands = tuple(tuple(hand.split()) for hand in hands.split("/"))
    rules = replace(PRESETS[preset], **rules)
    rest = list(fresh_deck(len(hands), rules))
    for card in (top, *stock.split(), *(card for hand in hands for card in hand)):
        rest.remove(card)
    game, facts = begin(lay_out(hands, top, (*stock.split(), *rest), 0, bytes(32)), rules)
    for word in moves.split():
        word, _, seat = word.partition(">")
        card, _, suit = word.partition(":")
        plain = {"draw": Draw, "pass": Pass}.get(word)
        named = int(seat) if seat else None
        move = plain(game.step) if plain else Play(game.step, card, suit or None, (), True, named)
        game, more = make_move(game, rules, move)
        facts += more
    return sight(game, rules, facts)


def written(move):
    if not isinstance(move, Play):
        return type(move).__name__.lower()
    named = (f":{move.suit}" if move.suit else "") + ("" if move.seat is None else f">{move.seat}")
    return "+".join((move.card, *move.also)) + named


def any_move(seen, chance):
    return chance.choice(legal_moves(seen))


def positions(rules, seats, seed, strategy=any_move, limit=150):
    """The game, the facts so far and the sight, before each move of one round."""
    chance = Random(seed)
    game, facts = begin(deal(rules, seats, 0, sha256(str(seed).encode()).digest()), rules)
    for _ in range(limit):
        if game.round.ending:
            return
        seen = sight(game, rules, facts)
        yield game, facts, seen
        game, more = make_move(game, rules, strategy(seen, chance))
        facts = facts + more
