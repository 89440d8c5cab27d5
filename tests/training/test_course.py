from statistics import fmean

import numpy as np
from click.testing import CliRunner

from crazy_eights.bots.expert.network import from_text, to_text, trained
from tools.training import __main__ as command
from tools.training.course import Course, train, untrained


def test_a_short_course_teaches_better_play():
    course = Course(lessons=16, steps=1500, tables=(("basic", 2),), random_tables=0)
    wins = [report.wins[0] for report in train(course, untrained(1), seed=1)]
    assert fmean(wins[-6:]) > fmean(wins[:4]) + 0.05


def test_the_command_writes_the_same_weights_for_the_same_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "COURSE", Course(1, 30, (("pesten", 2),), 0))

    def weights(*options):
        result = CliRunner().invoke(command.main, [*options, "--lessons", "1", "--out", tmp_path])
        assert "1/1: pesten at 2" in result.output
        return {name: (tmp_path / f"{name}.txt").read_text() for name in ("policy", "critic")}

    assert weights("--seed", "1") == weights("--seed", "1") != weights("--seed", "2")
    for name, text in weights("--afresh").items():
        assert [each.shape for each in from_text(text)] == [each.shape for each in trained(name)]


def test_weights_survive_being_written():
    layers = trained("policy")
    for before, after in zip(layers, from_text(to_text(layers)), strict=True):
        np.testing.assert_array_equal(before, after)
