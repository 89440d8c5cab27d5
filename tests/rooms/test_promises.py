"""People come, go, command and wait in any order, and what a player would count on holds.

The promises are checked against what the test itself saw happen and what sockets were shown, not
against the room's own account. `CheckedRoom` adds that patches give the whole view.
"""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from crazy_eights.rooms.moves import is_move
from crazy_eights_protocol.events import Paused, Resumed
from tests.support.evening import Evening
from tools.harness.player import sensible_move

GRACE_MS = 30_000
PEOPLE = ("ann", "bob", "cy", "di")
people, seats, switch = st.sampled_from(PEOPLE), st.integers(0, 3), st.booleans()
tables = st.fixed_dictionaries(
    {
        "seats": st.integers(2, 4),
        "slow": st.sampled_from([False, False, True]),
        "turn_seconds": st.sampled_from([None, None, 45]),
        "rules": st.sampled_from([{"hand_size": 3, "target": to} for to in (None, 60)]),
        "private": st.sampled_from([False, False, False, True]),
    }
)
commands = st.one_of(
    *(st.just({"t": t}) for t in ("sit", "stand", "leave", "pause", "resume", "start", "to_lobby")),
    st.fixed_dictionaries({"t": st.just("lock"), "locked": switch}),
    st.fixed_dictionaries({"t": st.just("start"), "fill": switch}),
    st.fixed_dictionaries(
        {"t": st.just("rename"), "name": st.sampled_from(["Ann", "Nova", "Zed"])}
    ),
    st.fixed_dictionaries({"t": st.just("react"), "reaction": st.just("wow")}),
    st.fixed_dictionaries({"t": st.just("make_host"), "person": seats}),
    st.fixed_dictionaries({"t": st.just("remove"), "person": seats, "may_return": switch}),
    st.fixed_dictionaries(
        {
            "t": st.just("set_seat"),
            "seat": seats,
            "bot": st.sampled_from([None, "easy"]),
            "may_return": switch,
        }
    ),
    st.fixed_dictionaries(
        {
            "t": st.just("configure"),
            "settings": st.sampled_from([{"seats": 2}, {"seats": 4}, {"bot_delay_ms": 100}]),
        }
    ),
)


class GameNight(RuleBasedStateMachine):
    @initialize(table=tables, guests=st.integers(0, 3), start=switch, seed=st.integers(0, 99))
    def open_table(self, table, guests, start, seed):
        self.evening = Evening(*PEOPLE[1 : 1 + guests], start=start, seed=seed, **table)
        self.checked, self.paused, self.results = 0, False, {}
        self.waited_ms = {}  # by absent person: since when somebody seated has waited for them

    def anybody_here(self):
        return self.evening.connected

    def somebody(self, pick):
        return self.evening.connected[pick % len(self.evening.connected)]

    @rule(
        who=people,
        how=st.sampled_from([{}, {}, {"watch": True}, {"agent": True}, {"screen": True}]),
    )
    def arrive(self, who, how):
        self.evening.join(who, **how)

    @precondition(anybody_here)
    @rule(pick=seats, everybody=switch)
    def drop(self, pick, everybody):
        self.evening.drop(*(self.evening.connected if everybody else [self.somebody(pick)]))

    @precondition(anybody_here)
    @rule(pick=seats, command=commands, as_host=switch)
    def command(self, pick, command, as_host):
        host = self.evening.room.host
        who = host if as_host and host in self.evening.connected else self.somebody(pick)
        self.evening.ask(who, **command)

    @precondition(anybody_here)
    @rule(pick=seats)
    def ask_for_the_deal_or_a_hint(self, pick):
        if game := self.evening[who := self.somebody(pick)].game:
            self.evening.ask(who, "ready", round=game["round"])
            self.evening.ask(who, "hint", step=game["step"])

    @rule(turns=st.sampled_from([1, 5, 40]))
    def play(self, turns):
        evening = self.evening
        for _ in range(turns):
            for who in evening.connected:
                if (game := evening[who].game) and game["legal"] and not game.get("paused"):
                    evening.do(who, **sensible_move(game))
            evening.advance(0.8)

    @rule(seconds=st.sampled_from([1, 19, 29, 31, 60, 900]))
    def time_passes(self, seconds):
        self.evening.advance(seconds)

    @invariant()
    def nobodys_cards_are_played_during_a_pause_or_before_their_grace_time(self):
        changes, self.checked = self.evening.changes[self.checked :], len(self.evening.changes)
        for now_ms, before, change in changes:
            if is_move(change.facts):
                assert not self.paused
                if any(getattr(fact, "auto", False) for fact in change.facts):
                    self.check_move_for(before, now_ms)
            for fact in change.facts:
                self.paused = isinstance(fact, Paused) or (
                    self.paused and type(fact) is not Resumed
                )
            self.paused &= change.room.phase != "lobby"
            self.note_who_is_waited_for(change.room, now_ms)

    def check_move_for(self, room, now_ms):
        who, clock_s = room.seats[room.game.round.turn].identity, room.settings.turn_seconds
        assert room.settings.slow or any(each.nodes for each in room.with_role("seated").values())
        if not (clock_s and now_ms >= room.turn_began_ms + clock_s * 1000):
            assert not room.settings.slow and now_ms >= self.waited_ms[who] + GRACE_MS

    def note_who_is_waited_for(self, room, now_ms):
        seated = room.with_role("seated")
        absent = [who for who, person in seated.items() if not person.nodes]
        waited = absent if len(absent) < len(seated) else []
        self.waited_ms = {who: self.waited_ms.get(who, now_ms) for who in waited}

    @invariant()
    def a_finished_rounds_names_and_scores_never_change(self):
        for who in self.evening.connected:
            if (game := self.evening[who].game) and "result" in game:
                shown = game["result"], game["scores"]
                assert self.results.setdefault(game["round"], shown) == shown
                assert len(game["result"]["names"]) == len(game["scores"])

    @invariant()
    def anybody_present_can_act_or_is_told_what_they_wait_for(self):
        for who in self.evening.connected:
            room, game = self.evening[who].room, self.evening[who].game
            if game and game.get("paused"):
                assert any(seat["bot"] is None for seat in room["seats"]), "nobody can resume"
            if room.get("waiting"):
                assert room["waits_for"] != "players" or room["away"]
                assert room["waits_for"] != "deal" or any(seat["bot"] for seat in room["seats"])
                assert room["waits_for"] != "seat" or all(room["seats"])
            elif room["you"] is None:
                continue
            elif game is None:
                assert room.get("hosting") or room["host_name"]
            elif game.get("paused"):
                assert room["paused_by"]
            elif game["phase"] != "playing":
                assert not all(
                    seat["ready"] or seat["bot"] or seat["autoplay"] for seat in room["seats"]
                )
            else:
                assert (game["legal"] is not None) == (game["turn"] == room["you"])

    def teardown(self):
        """Whatever has happened, nobody is kept waiting for ever for somebody who is away."""
        if not hasattr(self, "evening") or self.evening.room.settings.slow:
            return
        self.evening.advance(GRACE_MS / 1000)
        for who in self.evening.connected:
            room, game = self.evening[who].room, self.evening[who].game
            if room["you"] is None or (game and game.get("paused")):
                continue
            if not room["seats"][room["you"]]["agent"]:
                assert self.evening.room.host in self.evening.connected
            if game:
                assert all(seat["connected"] or seat["autoplay"] for seat in room["seats"])


TestGameNight = GameNight.TestCase
TestGameNight.settings = settings(
    max_examples=150,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
