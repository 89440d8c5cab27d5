"""Digests of seeded rounds and daily deals, under the options that 0ccec18 had.

That commit printed released.json. What has been added to the wire since is left out of a digest.
"""

from hashlib import sha256
from random import Random

import msgspec

from crazy_eights.bots.medium import medium
from crazy_eights.game.deal import deal
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.view import events_seen, sight
from crazy_eights.records.write import write_record
from crazy_eights_protocol import Play, legal_moves
from crazy_eights_protocol.rules import Rules
from tests.support.dailies import known_deal

BATCHES, ROUNDS_IN_BATCH, DAILIES = 20, 100, 12
SWITCHES = (
    "voluntary_draw keep_drawn auto_pass reshuffle action_cards stack_twos multi_play "
    "no_eight_finish last_card_call"
)
OPTIONS = {
    "hand_size": [None, None, 3, 5, 8],
    "draw_limit": [None, 1, 3, 10],
    "starter_eight": ["bottom", "shuffle"],
    "blocked": ["nobody", "lowest_points", "fewest_cards"],
    "target": [None, "by_seats", 100],
    "skip_rank": [None, "J", "Q"],
    **{switch: [False, True] for switch in SWITCHES.split()},
}


def round_played(seed):
    """Every view, choice and event of one round, its scores and the bytes of its record."""
    chance = Random(seed)
    rules = Rules(**{option: chance.choice(values) for option, values in OPTIONS.items()})
    seats = chance.randint(2, 8)
    game, facts = begin(deal(rules, seats, chance.randrange(seats), chance.randbytes(32)), rules)
    while not game.round.ending:
        seen = sight(game, rules, ())
        move = medium(seen)
        yield without_wild(seen.game), move
        if chance.random() < 0.2:
            move = chance.choice(legal_moves(seen))
            if isinstance(move, Play):
                move = Play(move.step, move.card, move.suit, move.also, chance.random() < 0.5)
        game, more = make_move(game, rules, move, chance.random() < 0.1)
        facts += more
    yield without_wild(events_seen(facts, 0)), game.scores, game.over
    yield as_version_1(write_record(rules, "abcdefgh"[:seats], facts))


def without_wild(value):
    """A view or some events, in which `wild` must be simply whether a card is an eight."""
    told = msgspec.to_builtins(value)
    for event in told if isinstance(told, list) else ():
        if event["e"] == "played":
            assert event.pop("wild") == (event["card"][0] == "8")
    if isinstance(told, dict):
        assert told["legal"].pop("wild") == tuple(c for c in told["legal"]["play"] if c[0] == "8")
    return told


def as_version_1(record):
    told = msgspec.json.decode(record)
    options = list(told["rules"])
    rules = {option: told["rules"][option] for option in options[: options.index("powers")]}
    return msgspec.json.encode(told | {"version": 1, "rules": rules})


def batch_digest(batch):
    seeds = range(batch * ROUNDS_IN_BATCH, (batch + 1) * ROUNDS_IN_BATCH)
    return digest([list(round_played(seed)) for seed in seeds], msgspec.json.encode)


def daily_digest(day):
    return digest(known_deal(f"2026-03-{1 + day:02}", b"secret"))


def digest(value, encode=msgspec.msgpack.encode):
    return sha256(encode(value)).hexdigest()[:16]
