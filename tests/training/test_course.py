from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from crazy_eights.bots.expert import network
from crazy_eights_protocol.rules import PRESETS
from tools.training import __main__ as command
from tools.training.course import Course, untrained
from tools.training.experience import Episode, Step, lessons_of, play_round
from tools.training.learning import Learner, teach_critic, teach_policy
from tools.training.network import from_text, scores, to_text


@pytest.fixture(scope="module")
def episodes():
    policy, chance = untrained(1)["policy"], Random(1)
    rounds = (play_round(PRESETS["switch"], ["learner"] * 2, policy, chance) for _ in range(40))
    return [episode for played in rounds for episode in played]


def test_a_win_is_credited_most_to_the_choices_nearest_to_it():
    knows_nothing = [np.zeros((2, 1), np.float32)]
    choice = Step([0], rows=np.zeros((2, 1)))
    won, lost, cut_short = (Episode([choice] * 3, reward) for reward in (1, 0, None))
    advantage = lessons_of([won, lost, cut_short], knows_nothing).advantage
    assert advantage == pytest.approx([0.64, 0.8, 1, 0, 0, 0, 0, 0, 0], abs=0.003)


def test_the_policy_learns_to_make_the_choices_that_went_well(episodes):
    start, chance = untrained(1), np.random.default_rng(1)
    policy, lessons = Learner(start["policy"]), lessons_of(episodes, start["critic"])
    chosen = lessons.sizes.cumsum() - lessons.sizes + lessons.chosen

    def chances():
        weights = np.exp(scores(policy.layers, lessons.rows))
        return weights[chosen] / np.add.reduceat(weights, chosen - lessons.chosen)

    before, advantage = chances(), lessons.advantage - lessons.advantage.mean()
    for _ in range(30):
        teach_policy(policy, lessons._replace(advantage=advantage), 0.003, 0, chance)
    assert before == pytest.approx(lessons.likelihood, abs=1e-4)
    assert np.corrcoef(chances() / before, advantage)[0, 1] > 0.2


def test_the_critic_learns_how_rounds_turn_out(episodes):
    critic, chance = Learner(untrained(1)["critic"]), np.random.default_rng(1)
    lessons = lessons_of(episodes, critic.layers)
    for _ in range(100):
        teach_critic(critic, lessons, 0.003, chance)
    errors = scores(critic.layers, lessons.outlooks) - lessons.returns
    assert np.mean(errors**2) < 0.7 * lessons.returns.var()


def test_the_command_writes_the_same_weights_for_the_same_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "COURSE", Course(1, 30, (("pesten", 2),), 0))

    def weights(*options):
        result = CliRunner().invoke(command.main, [*options, "--lessons", "1", "--out", tmp_path])
        assert "1/1: pesten at 2" in result.output
        return {file: (tmp_path / file.name).read_text() for file in command.FILES.values()}

    assert weights("--seed", "1") == weights("--seed", "1") != weights("--seed", "2")
    for file, text in weights("--afresh").items():
        kept = from_text(file.read_text())
        assert [layer.shape for layer in from_text(text)] == [layer.shape for layer in kept]


def test_weights_survive_being_written():
    layers = from_text(network.WEIGHTS.read_text())
    for before, after in zip(layers, from_text(to_text(layers)), strict=True):
        np.testing.assert_array_equal(before, after)


def test_expert_scores_as_the_network_did_in_training(episodes):
    layers = from_text(network.WEIGHTS.read_text())
    rows = lessons_of(episodes, untrained(1)["critic"]).rows
    in_play = [network.scores(row[:9], [row[9:]])[0] for row in rows.tolist()]
    assert len(rows) > 500 and in_play == pytest.approx(scores(layers, rows).tolist(), abs=0.005)
