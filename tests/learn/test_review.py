from statistics import fmean

import msgspec
import pytest
from msgspec.structs import replace

from crazy_eights.bots.hint import WORDS, correction
from crazy_eights.learn import turning_points as trials
from crazy_eights.learn.choices import Choice, accuracy, choices_of
from crazy_eights.learn.review import WELL_PLAYED, review_of
from crazy_eights.learn.turning_points import trial, turning_points
from crazy_eights.records.check import play_through
from crazy_eights.records.write import record_of
from crazy_eights_protocol import Refusal
from crazy_eights_protocol.learn import Review
from crazy_eights_protocol.rules import PRESETS, Rules
from tests.game.notation import move
from tests.support.records import played_by, random_round
from tests.support.sights import arranged, written

CLASSIC = Rules()


@pytest.fixture
def short_trials(monkeypatch):
    monkeypatch.setattr(trials, "_SHORT_TRIAL", 4)
    monkeypatch.setattr(trials, "_LONG_TRIAL", 40)


def choice(hands, played, **position):
    seen = arranged(hands, "5H", **position)
    return Choice(1, seen, move(played), *correction(seen, move(played)))


def accuracy_of(record):
    return accuracy(choices_of(play_through(record), record.rules, 0))


def test_a_wasted_eight_is_a_turning_point_with_a_true_reason():
    (point,) = turning_points([choice("8C KH / 2C 7D JS", "8C:S")])
    assert (written(point.played), written(point.better)) == ("8C:S", "KH")
    assert point.cause == "saves_wild"
    assert point.better_chance - point.played_chance > point.margin > 0


def test_the_cards_that_the_seat_could_not_see_change_nothing():
    one, other = (choice(f"8C KH / {hand}", "8C:S") for hand in ("2C 7D JS", "8D 8H 8S"))
    assert turning_points([one]) == turning_points([other])


def test_a_doubt_that_the_trials_do_not_bear_out_is_not_marked():
    # The two suits are alike in every way.
    seen = arranged("5C 5D 9S / 2C 7D JS", "5H")
    assert not turning_points([Choice(at, seen, move("5C"), move("5D"), 30) for at in range(3)])


def test_partners_win_together():
    hands = "8C KH 2S 4D 6D / 2C 7D JS 3S 9C / 3C / 4C 6C 7C 9D TD"
    alone, together = (choice(hands, "8C:S", partners=each) for each in (False, True))
    assert trial(together, 100).better > 0.6 > 0.3 > trial(alone, 100).better


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), Rules(partners=True), Rules(multi_play=True, action_cards=True)]
)
def test_any_round_of_any_game_has_a_review_that_shows_only_what_its_seat_saw(short_trials, rules):
    record = record_of(rules, "abcd", random_round(rules, 4, 3))
    review, steps = review_of(record, 1), play_through(record)
    assert msgspec.json.decode(msgspec.json.encode(review), type=Review).seat == 1
    assert 0 <= review.accuracy < 100
    for point in review.turning_points:
        before = steps[point.frame - 1].game.round
        assert (point.played, point.game.hand) == (steps[point.frame].move, before.hands[1])
        assert point.cause in WORDS and not steps[point.frame].auto
        assert not [e for e in point.events if getattr(e, "cards", None) and e.seat != 1]


def test_a_loss_is_the_cards_doing_only_when_it_was_well_played(short_trials):
    verdicts = {"expert-policy": set(), "easy": set()}
    for level, seen in verdicts.items():
        for seed in range(16):
            record = played_by(level, CLASSIC, 3, seed)
            review = review_of(record, 0)
            seen.add(review.verdict)
            assert (review.verdict == "won") == (record.result.winner == 0)
            if review.verdict == "cards":
                assert (review.accuracy or 100) >= WELL_PLAYED and not review.turning_points
    assert verdicts["expert-policy"] == {"won", "cards"}
    assert {"choices", "unclear"} <= verdicts["easy"]


def test_a_loss_that_a_stand_in_played_is_not_blamed_on_the_cards():
    lost = next(r for n in range(9) if (r := played_by("easy", CLASSIC, 3, n)).result.winner)
    steps = [replace(each, auto=True) if each.move != "pass" else each for each in lost.moves]
    review = review_of(replace(lost, moves=tuple(steps)), 0)
    assert (review.choices, review.accuracy, review.verdict) == (0, None, "unclear")


def test_accuracy_puts_the_six_levels_in_order():
    means = []
    for level in ("easy", "normal", "medium", "hard", "crazy", "expert"):
        count = 20 if level == "expert" else 150
        figures = [accuracy_of(played_by(level, CLASSIC, 4, seed)) for seed in range(count)]
        means.append(fmean(figure for figure in figures if figure is not None))
    assert means == sorted(means)


def test_a_seat_that_is_not_there_is_refused():
    with pytest.raises(Refusal, match="seat must be from 0 to 2"):
        review_of(played_by("easy", CLASSIC, 3, 0), 3)
