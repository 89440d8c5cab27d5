"""Tables of strangers: pure ones, and real ones on a Site."""

from random import Random

from crazy_eights.bots import levels
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.kinds.public import new_public_room, public_settings
from crazy_eights.rooms.seating import tickets
from crazy_eights.rooms.seating.tickets import Seeker
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.stored.snapshot import Revision
from crazy_eights.rooms.updates import Updates
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.commands import Hello
from crazy_eights_protocol.online import MatchWanted
from tools.fuzz.checked_room import CheckedRoom
from tools.harness.player import new_token


def hello(name, **fields):
    return Hello(1, "t" * 22, name, **fields)


class PublicTable(CheckedRoom):
    """Those named have been sent here and have come."""

    def __init__(self, *people, seats=4, seed=8, preset="classic"):
        super().__init__(Random(seed), max_watchers=8)
        room = new_public_room("K7M2QX", public_settings(MatchWanted(preset, seats)))
        self._revision, self.screens, self.changes = Revision(0, bytes(8), room), {}, []
        self._updates = Updates(room, 0, self.now_ms, "build")
        for who in people:
            assert self.send(who)
            self.come(who)

    def send(self, who, avoids=()):
        """Whether matchmaking gets the person a ticket."""
        issued = []

        def issue(room):
            draft = Draft(room, self._moment())
            settled(draft)
            issued.extend(tickets.issue(draft, [Seeker(who, 1500, frozenset(avoids))]))
            return settled(draft)

        self.decide(issue)
        return bool(issued)

    def come(self, who, **fields):
        return self.arrive(who, hello(who.title(), **fields))

    def play_on(self, *, idle=(), until=lambda: False):
        """To the end of the match. Those who are idle let the clock run."""
        while self.room.phase == "playing" and not until():
            seat = self.room.seated().get(self.room.game.round.turn)
            if seat is None or seat.identity in idle:
                self.wait()
            else:
                move = levels.choose("medium", sight_on_turn(self.room), self.chance)
                assert self.obey(seat.identity, move)

    @property
    def sitters(self):
        return [seat and getattr(seat, "identity", "bot") for seat in self.room.seats]

    def effects(self, kind):
        return [e for _, _, change in self.changes for e in change.effects if isinstance(e, kind)]


async def seek(site, token, node=0, **wanted):
    answer = await site.request("POST", "/api/matches", token, node, json=wanted)
    assert answer.status_code == 200, answer.text
    return answer.json()["code"]


async def quick_match(site, *names, tokens=None, seats=None):
    """These people at one public table, on alternate nodes."""
    players = []
    for at, name in enumerate(names):
        token, node = tokens[at] if tokens else new_token(), at % len(site.nodes)
        code = await seek(site, token, node, seats=seats or len(names))
        players.append(await site.join(code, name, token, node))
    assert len({player.code for player in players}) == 1
    await site.in_step(*players)
    return players
