"""Holds what the people at one table were told against each other and against its records.

A record is dealt again from its seed and played through, so it is a possible history. The judge
works out for itself what each seat may know, and does not ask the server's projection.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from crazy_eights.records.check import play_through
from crazy_eights.records.read import read_record
from crazy_eights_protocol.events import Drew, Passed, Played

_CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")
_PUBLIC = ("step", "turn", "top", "suit", "stock", "counts", "scores")


@dataclass
class Witness:
    """One person's whole visit, over however many sockets. A watcher's seat is None."""

    token: str
    seat: int | None = None
    received: list[dict] = field(default_factory=list)
    sent: list[dict] = field(default_factory=list)


class Objection(NamedTuple):
    kind: str  # lost, doubled, forked, leaked or unfinished
    detail: str


class _Moment(NamedTuple):
    """One step of the recorded history."""

    step: object
    mover: int | None
    actions: list  # those of this step
    earlier: list  # those of the round before it
    known: dict  # by seat, the cards that it has been shown in this round
    seed: str
    last_hands: list | None  # those that the round before ended with, which all were shown


def judge(witnesses, records):
    """`records` are the JSON of all the table's rounds, in order."""
    history = dict(enumerate(_moments(records), 1))
    tokens = [witness.token for witness in witnesses]
    objections = list(_forks(witnesses))
    for witness in witnesses:
        objections += _departures(witness, history)
        objections += _unasked_moves(witness, history)
        objections += _leaks(witness, history, tokens)
    return objections


def moves_in(records):
    return sum(moment.mover is not None for moment in _moments(records))


def _moments(records):
    last_hands = None
    for record in map(read_record, records):
        mover, earlier, known = None, [], dict.fromkeys([None, *range(len(record.names))], ())
        for step in play_through(record):
            round = step.game.round
            hands = {None: (), **dict(enumerate(round.hands))}
            known = {seat: {*known[seat], *hands[seat], *round.discards} for seat in known}
            facts = [fact for fact in step.facts if isinstance(fact, (Played, Drew, Passed))]
            actions = _actions(msgspec.to_builtins(facts))
            yield _Moment(step, mover, actions, earlier, known, record.seed, last_hands)
            mover, earlier = round.turn, earlier + actions
        last_hands = list(map(list, record.result.hands))


def _actions(events):
    return [
        (event["e"], event["seat"], event.get("card") or event.get("count"))
        for event in events
        if event["e"] in ("played", "drew", "passed")
    ]


def _updates(witness):
    return (each for each in witness.received if each["t"] == "update")


def _forks(witnesses):
    versions = {}
    for witness in witnesses:
        for update in _updates(witness):
            table = update["game"] and [update["game"][name] for name in _PUBLIC]
            if versions.setdefault(update["v"], table) != table:
                yield Objection(
                    "forked", f"version {update['v']} is {table} and {versions[update['v']]}"
                )


def _departures(witness, history):
    """Where the witness's own story parts from the record."""
    who, version, step = f"seat {witness.seat}", 0, 0
    for update in _updates(witness):
        game, told, sync = update["game"], _actions(update["events"]), update.get("sync")
        now = game["step"] if game else 0
        if update["v"] < version or now < step:
            yield Objection("lost", f"{who} was taken back from step {step} to {now}")
        elif not sync and now == step and told:
            yield Objection("doubled", f"{who} was told of step {now} again: {told}")
        elif not sync and (update["v"] != version + 1 or now > step + 1):
            yield Objection("lost", f"{who} missed what came between steps {step} and {now}")
        elif game and now not in history:
            yield Objection("lost", f"{who} saw step {now}, which is in no record")
        elif game:
            moment = history[now]
            true = moment.earlier + moment.actions if sync else moment.actions * (now > step)
            if told != true or _cards_shown(game) != _cards_at(moment, witness.seat):
                yield Objection("lost", f"{who} saw {told} and {game}; the record has {true}")
        version, step = update["v"], now
    if step < len(history):
        yield Objection("unfinished", f"{who} was left at step {step} of {len(history)}")


def _cards_shown(game):
    return game["top"], game["suit"], game["stock"], game["counts"], game["hand"]


def _cards_at(moment, seat):
    round = moment.step.game.round
    hand = [] if seat is None else list(round.hands[seat])
    return round.discards[-1], round.suit, len(round.stock), list(map(len, round.hands)), hand


def _unasked_moves(witness, history):
    """A move that was made twice is, the second time, one that nobody sent for that step."""
    asked = {(each["t"], each.get("step"), each.get("card")) for each in witness.sent}
    for number, moment in history.items():
        if witness.seat is not None and moment.mover == witness.seat and not moment.step.auto:
            move = msgspec.to_builtins(moment.step.move)
            if (move["t"], number - 1, move.get("card")) not in asked:
                yield Objection("doubled", f"seat {witness.seat} never sent step {number}: {move}")


def _leaks(witness, history, tokens):
    moment = None
    for message in witness.received:
        if message.get("game"):
            moment = history.get(message["game"]["step"])
        text = repr(message)
        if room := message.get("room"):  # The rules name cards too, wherever those may lie.
            text = repr(message | {"room": room | {"powers": None, "settings": None}})
        if moment and "last_round" in message.get("room", ()):
            text = text.replace(f"'hands': {moment.last_hands}", "", 1)
        if moment and _quotes_own_play(message, witness, moment):
            text = repr(message | {"values": message["values"] | {"card": None}})
        secrets = [token for token in tokens if token in text]
        if moment and not moment.step.game.round.ending:
            secrets += sorted(set(_CARD.findall(text)) - moment.known[witness.seat])
            secrets += [moment.seed] * (moment.seed in text)
        if secrets:
            yield Objection("leaked", f"seat {witness.seat} was sent {secrets} in {text}")


def _quotes_own_play(message, witness, moment):
    """A move chosen in a deal that Redis lost can meet the same step of the next deal. To hear
    that the card is not in its hand tells the seat nothing."""
    named = {(each.get("step"), each["card"]) for each in witness.sent if each["t"] == "play"}
    return (
        message.get("cause") == "not_in_hand"
        and (moment.step.game.step, message["values"]["card"]) in named
    )
