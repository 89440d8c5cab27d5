import numpy as np
from click.testing import CliRunner

from crazy_eights.bots.expert.network import from_text, to_text, trained
from crazy_eights.training import __main__ as command
from crazy_eights.training.course import Course, train


def test_a_short_course_teaches_better_play():
    course = Course(lessons=8, rounds=1500, tables=(("basic", 2),))
    wins = [report.wins[0] for report in train(course, seed=1)]
    assert wins[0] < 0.44
    assert wins[-1] > wins[0] + 0.05


def test_the_command_writes_the_same_weights_for_the_same_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "COURSE", Course(1, 30, (("basic", 2),)))
    out = tmp_path / "weights.txt"

    def weights(seed):
        result = CliRunner().invoke(command.main, ["--seed", seed, "--lessons", "1", "--out", out])
        assert "1/1: basic at 2 seats" in result.output
        return out.read_text()

    first = weights("1")
    assert weights("1") == first != weights("2")
    assert [layer.shape for layer in from_text(first)] == [layer.shape for layer in trained()]


def test_weights_survive_being_written():
    layers = trained()
    for before, after in zip(layers, from_text(to_text(layers)), strict=True):
        np.testing.assert_array_equal(before, after)
