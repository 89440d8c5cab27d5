"""People at a table with no server, for stories about coming and going. Time moves when told to."""

from random import Random

from msgspec.structs import replace

from crazy_eights.rooms.change import Draft, Moment
from crazy_eights.rooms.settle import settled
from crazy_eights_protocol.commands import Command, Hello
from crazy_eights_protocol.validation import validate
from tools.fuzz.checked_room import CheckedRoom
from tools.harness.player import sensible_move

TOKEN = "t" * 22


class Evening(CheckedRoom):
    """Ann opens the table, and the others join in order. `evening["bob"]` is what Bob is shown."""

    def __init__(self, *others, start=True, seed=8, **settings):
        super().__init__(Random(seed), max_watchers=20, **settings)
        for who in others:
            self.join(who)
        if start:
            self.do("ann", "start")

    def __getitem__(self, who):
        return self.screens[who]

    @property
    def step(self):
        return self.room.game.step

    def join(self, who, device=None, **hello):
        """The code with which they were turned away, if they were."""
        hello = Hello(**{"protocol": 1, "token": TOKEN, "name": who.title()} | hello)
        return None if self.arrive(who, hello, device) else self.refusal

    def drop(self, *people):
        for who in people:
            self.depart(who)

    def ask(self, who, t, **fields):
        """The code of the refusal, if there was one."""
        return None if self.obey(who, validate({"t": t, **fields}, Command)) else self.refusal

    def do(self, who, t, **fields):
        assert self.ask(who, t, **fields) is None

    def number(self, who):
        return self.room.people[who].number

    def heard(self, who, *kinds):
        """Who each event of these kinds was about, and why."""
        events = (each for each in self[who].events if each["e"] in kinds)
        return [(each["e"], each["name"], each.get("why")) for each in events]

    def play_until(self, done):
        while not done():
            if mover := next((who for who in self.connected if self[who].game["legal"]), None):
                self.do(mover, **sensible_move(self[mover].game))
            else:
                step, now_ms = self.step, self.now_ms
                self.wait()
                assert (self.step, self.now_ms) != (step, now_ms), "the table hangs"

    def play_out(self):
        self.play_until(lambda: self.room.phase != "playing")

    def set_scores(self, *scores):
        def decide(room):
            draft = Draft(room, Moment(self.now_ms, bytes))
            draft.set(game=replace(room.game, scores=scores))
            return settled(draft)

        self.decide(decide)
