"""Ratings: openskill's Plackett-Luce model, on a scale that starts at 1500."""

from collections.abc import Sequence

from msgspec import Struct
from openskill.models import PlackettLuce

# The cards decide most matches, so luck (beta) is four times the default, and skill drifts (tau)
# a quarter as fast. With the defaults, a rating follows the last few deals.
_MODEL = PlackettLuce(beta=16.0, tau=0.02)
_POINTS_PER_MU = 20
_FIRST_POINTS = 1500


class Skill(Struct, frozen=True, array_like=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(_FIRST_POINTS + (self.mu - _MODEL.mu) * _POINTS_PER_MU)

    @property
    def uncertainty(self) -> int:
        """Two standard deviations."""
        return round(2 * self.sigma * _POINTS_PER_MU)

    @property
    def at_least(self) -> int:
        """What the monthly table goes by, so that one lucky match tops nothing."""
        return self.rating - self.uncertainty


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Everybody's skill after a match. A lower place is better, and equal places are a tie."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Skill(player.mu, player.sigma) for (player,) in rated]
