import numpy as np
from click.testing import CliRunner

from crazy_eights.bots.expert.network import from_text, to_text, trained
from crazy_eights.training.__main__ import main
from crazy_eights.training.course import COURSES, Course, train


def test_a_short_course_teaches_better_play():
    course = Course(lessons=8, rounds=1500, tables=(("basic", 2),))
    wins = [report.wins[0] for report in train("must_play", course, seed=1)]
    assert wins[0] < 0.44
    assert wins[-1] > wins[0] + 0.05


def test_the_command_writes_the_same_weights_for_the_same_seed(tmp_path, monkeypatch):
    monkeypatch.setitem(COURSES, "must_play", Course(1, 30, (("basic", 2),)))
    monkeypatch.delitem(COURSES, "may_draw")

    def weights(seed):
        result = CliRunner().invoke(main, ["--seed", seed, "--out", str(tmp_path)])
        assert "must_play 1/1: basic at 2 seats" in result.output
        return (tmp_path / "must_play.txt").read_text()

    first = weights("1")
    assert weights("1") == first != weights("2")
    assert [layer.shape for layer in from_text(first)] == [
        layer.shape for layer in trained("must_play")
    ]


def test_weights_survive_being_written():
    layers = trained("may_draw")
    for before, after in zip(layers, from_text(to_text(layers)), strict=True):
        np.testing.assert_array_equal(before, after)
