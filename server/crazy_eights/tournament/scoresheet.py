"""What has happened in a tournament so far."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from crazy_eights.tournament.bot_process import STOPPING
from crazy_eights.tournament.bot_side import Cause
from crazy_eights.tournament.leg import Fault, PlayedRound
from crazy_eights.tournament.terms import MAX_STOPS


class Scoresheet:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        # By bot, opponent and deal: 1 for each of its two rounds won, and a half for a draw.
        self.points: dict[tuple[str, str], dict[int, float]] = defaultdict(dict)
        self.forfeits: dict[str, Counter[Cause]] = {name: Counter() for name in self.names}
        # The first fault of each cause.
        self.faults: dict[str, list[Fault]] = {name: [] for name in self.names}
        self.withdrawn: set[str] = set()
        # The rounds that the report lets its reader step through.
        self.shown: list[PlayedRound] = []

    def refuse_entry(self, fault: Fault) -> None:
        self.faults[fault.bot].append(fault)
        self.withdrawn.add(fault.bot)

    def add(self, round: PlayedRound) -> None:
        if not self.withdrawn.isdisjoint(round.names):
            return
        for pair in (round.names, round.names[::-1]):
            point = 0.5 if round.winner is None else float(round.winner == pair[0])
            self.points[pair][round.deal] = self.points[pair].get(round.deal, 0) + point
        new_fault = self._count(round.fault) if round.fault else False
        if new_fault or round.deal == 0:
            self.shown.append(round)

    def _count(self, fault: Fault) -> bool:
        """Whether it is the bot's first of its cause."""
        forfeits = self.forfeits[fault.bot]
        forfeits[fault.cause] += 1
        if sum(forfeits[cause] for cause in STOPPING) >= MAX_STOPS:
            self.withdrawn.add(fault.bot)
        if first := forfeits[fault.cause] == 1:
            self.faults[fault.bot].append(fault)
        return first
