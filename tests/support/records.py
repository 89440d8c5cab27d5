"""Finished rounds and their records."""

from itertools import count
from pathlib import Path
from random import Random

import msgspec

from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights.bots.local_round import LocalRound
from crazy_eights.game.cards import SUITS
from crazy_eights.game.deal import deal
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.steps import seats_in
from crazy_eights.records.write import record_of
from crazy_eights.rooms.stored.finished import write_finished
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.rules import Rules
from tools.harness.player import sensible_move

# Written by the first release. Every later one must read it as it is.
VERSION_1 = Path(__file__).parents[1] / "records" / "fixtures" / "version-1.json"


def random_round(rules, seats, seed):
    """The facts of a round in which every kind of legal move has a chance, missed calls too."""
    chance = Random(seed)
    game, facts = begin(deal(rules, seats, chance.randrange(seats), chance.randbytes(32)), rules)
    while not game.round.ending:
        game, more = make_move(game, rules, any_move(game, rules, chance), chance.random() < 0.1)
        facts += more
    return facts


def any_move(game, rules, chance):
    round = game.round
    legal = legal_moves(round, rules)
    moves = [Draw(game.step)] * legal.draw + [Pass(game.step)] * legal.pass_
    for card in legal.play:
        others = next((list(group) for group in legal.groups if card in group), [card])
        others.remove(card)
        also = tuple(chance.sample(others, chance.randint(0, len(others))))
        suit, call, seat = chance.choice(SUITS), chance.random() < 0.7, None
        if card in legal.swap:
            seat = chance.choice([None, *(at for at in seats_in(round) if at != round.turn)])
        moves += [Play(game.step, card, suit, also, call, seat)] * 3
    return chance.choice(moves)


def played_by(level, rules, seats, seed):
    """The record of a round in which that level has seat 0 against Medium."""
    round, chance = LocalRound(rules, seats, Random(seed).randbytes(32)), Random(seed)
    while (seat := round.turn) is not None:
        round.move(BUILT_IN["medium" if seat else level](round.sight(), chance))
    return record_of(rules, "abcdefghijkl"[:seats], round._facts)


def long_round(moves, identities):
    """A stored round in which nobody goes out until so many moves are made."""
    rules = Rules(voluntary_draw=True, keep_drawn=True)
    round = LocalRound(rules, len(identities), bytes(32))
    for made in count():
        if round.turn is None:
            break
        game = msgspec.to_builtins(round.view(round.turn))
        if made < moves and len(game["hand"]) < 4 and game["legal"]["draw"]:
            game["legal"]["play"] = []
        round.move(msgspec.convert(sensible_move(game), Move))
    return write_finished(rules, ["Ann"] * len(identities), identities, round._facts)
