"""Whatever is sent to a room, it is carried out or refused by name. Each run is seeded."""

import contextlib
from collections import Counter
from random import Random
from typing import get_args

import msgpack
from websockets.exceptions import ConnectionClosed

from crazy_eights.bots import levels
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.codec import encode
from crazy_eights_protocol.commands import Command, Hello, MakeHost, Ready
from tools.fuzz.checked_room import CheckedRoom
from tools.fuzz.monkey import NAMES, any_bytes, any_command

PEOPLE = ("ann", "bob", "cy", "di", "ed")
ROOMS = [
    {"seats": 2, "preset": "one_draw"},
    {"seats": 3, "turn_seconds": 5, "rules": {"action_cards": True, "hand_size": 3, "target": 10}},
    {"preset": "basic", "rules": {"hand_size": 3, "multi_play": True, "last_card_call": True}},
    {"seats": 3, "slow": True, "turn_seconds": 86_400},
    {"private": True},
    {"seats": 3, "preset": "short_countdown"},
    {"seats": 3, "preset": "pesten", "turn_seconds": 5},
    {"daily": "today"},
    {"lesson": "eights"},
]


def something_happens(room, chance):
    """Returns the command that was carried out, if any."""
    game, luck = room.room.live_game, chance.random()
    if luck < 0.08 or not room.connected:
        hello = Hello(1, "t" * 22, chance.choice(NAMES), watch=chance.random() < 0.2)
        room.arrive(chance.choice(PEOPLE), hello)
    elif luck < 0.12:
        room.depart(chance.choice(room.connected))
    elif luck < 0.14 and room.room.host in room.connected:
        heir = room.room.people[chance.choice(room.connected)].number
        return room.receive(room.room.host, encode(MakeHost(heir)))
    elif luck < 0.3:
        room.wait()
    elif luck < 0.65 and game:  # What a player would do, so that rounds do end and follow on.
        if game.round.ending:
            return room.receive(chance.choice(room.connected), encode(Ready(game.round_number)))
        who = getattr(room.room.seats[game.round.turn], "identity", "ann")
        return room.receive(who, encode(levels.choose("easy", sight_on_turn(room.room), chance)))
    else:
        command = any_command(chance, *((game.step, game.round_number) if game else ()))
        who = chance.choice(room.connected)
        if "person" in command and chance.random() < 0.8:  # From the host, about somebody here.
            command["person"] = room.room.people[who].number
            who = room.room.host if room.room.host in room.connected else who
        return room.receive(who, msgpack.packb(command))
    return None


def test_any_commands_from_anyone_in_any_order():
    carried_out = Counter()
    for seed in range(100):
        chance = Random(seed)
        room = CheckedRoom(chance, **ROOMS[seed % len(ROOMS)])
        try:
            carried_out.update(type(something_happens(room, chance)) for _ in range(300))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert [kind for kind in get_args(Command) if carried_out[kind] < 5] == [], carried_out


def test_any_bytes():
    chance, refused = Random(8), Counter()
    for settings in ROOMS * 10:
        room = CheckedRoom(chance, **settings)
        refused.update(room.receive("ann", any_bytes(chance)) is None for _ in range(400))
    assert refused[True] > 10_000 and refused[False] > 100


async def test_a_node_answers_every_frame_and_logs_no_error(site):
    chance = Random(8)
    for _ in range(3):
        players = await site.table("Ann", "Bob", start=False)
        for _ in range(120):
            seat = chance.randrange(2)
            player, game = players[seat], players[seat].game or {"step": 0, "round": 0}
            command = msgpack.packb(any_command(chance, game["step"], game["round"]))
            frame = command if chance.random() < 0.6 else any_bytes(chance)
            seen = len(player.messages)
            with contextlib.suppress(ConnectionClosed):
                await player.socket.send(frame)
                await player.send("draw", step=-1, id=seen)  # always refused, and so answered
            await player.until(
                lambda player=player, seen=seen: (
                    player.close_code or seen in [each.get("id") for each in player.messages[seen:]]
                )
            )
            if player.close_code:
                assert player.close_code in (1000, 4403, 4410)
                players[seat] = await site.rejoin(player)
    assert all(each.get("code") != "unavailable" for one in site.players for each in one.messages)
