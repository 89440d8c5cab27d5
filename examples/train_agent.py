"""Trains an agent against Easy by policy gradient, then seats it at a live table.

    python examples/train_agent.py                          # train, and measure
    python examples/train_agent.py http://localhost:8888    # and then play there

The agent scores each legal action by a weighted sum of a few features, and learns the weights.
"""

import argparse
import asyncio

import numpy as np
from numpy.typing import NDArray

from crazy_eights.env import ACTIONS, FIELDS, Observation, Policy, as_strategy, gym_env
from crazy_eights_protocol import Client

Vector = NDArray[np.float64]

RANKS, SUITS = "A23456789TJQK", "CDHS"
FEATURES = ("draws", "is wild", "suit held", "rank held", "next seat lacks suit", "suit discarded")
LEARNING_RATE = 0.015


def features(observation: Observation) -> tuple[NDArray[np.intp], Vector]:
    """The legal actions, and a row of FEATURES for each."""
    values = observation["observation"]
    hand = values[FIELDS["hand"]][:52].reshape(4, 13)
    held_by_suit, held_by_rank = hand.sum(axis=1), hand.sum(axis=0)
    discarded = values[FIELDS["discards"]][:52].reshape(4, 13).mean(axis=1)
    next_lacks = values[FIELDS["lacks"]].reshape(-1, 4)[1]
    actions = np.flatnonzero(observation["action_mask"])
    rows = []
    for kind, card, named in (ACTIONS[action] for action in actions):
        if card is None:
            rows.append([kind == "draw", 0, 0, 0, 0, 0])
            continue
        suit, wild = SUITS.index(named or card[1]), kind == "wild"
        same_rank = 0 if wild else held_by_rank[RANKS.index(card[0])] - 1
        rows.append([0, wild, held_by_suit[suit], same_rank, next_lacks[suit], discarded[suit]])
    return actions, np.array(rows, float)


def train(rounds: int, seed: int) -> Vector:
    """REINFORCE: the choices of a round that was won become likelier, and the others less so."""
    env, chance = gym_env("easy"), np.random.default_rng(seed)
    weights, usual_reward = np.zeros(len(FEATURES)), 0.0
    for number in range(rounds):
        observation, _ = env.reset(seed=seed if number == 0 else None)
        gradient, reward, over = np.zeros_like(weights), 0.0, False
        while not over:
            actions, rows = features(observation)
            scores = rows @ weights
            odds = np.exp(scores - scores.max())
            odds /= odds.sum()
            choice = chance.choice(len(actions), p=odds) if len(actions) > 1 else 0
            gradient += rows[choice] - odds @ rows
            observation, reward, over, _, _ = env.step(actions[choice])
        weights += LEARNING_RATE * (1 - number / rounds) * (reward - usual_reward) * gradient
        usual_reward += 0.01 * (reward - usual_reward)
    return weights


def greedy(weights: Vector) -> Policy:
    def policy(observation: Observation) -> int:
        actions, rows = features(observation)
        return int(actions[np.argmax(rows @ weights)])

    return policy


def share_won(policy: Policy, rounds: int, seed: int) -> float:
    env, wins = gym_env("easy"), 0
    for number in range(rounds):
        observation, _ = env.reset(seed=seed if number == 0 else None)
        reward, over = 0.0, False
        while not over:
            observation, reward, over, _, _ = env.step(policy(observation))
        wins += reward > 0
    return wins / rounds


async def play_at(url: str, policy: Policy) -> None:
    async with Client(url, name="Learner") as client:
        print("Seated at", client.url, flush=True)
        game = await client.play_match(as_strategy(policy))
        print("Final scores:", game.scores)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train an agent against Easy.")
    parser.add_argument("url", nargs="?", help="a room's link, or a server's address")
    parser.add_argument("--rounds", type=int, default=10_000, help="to train for")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    print(f"Training for {options.rounds:,} rounds", flush=True)
    weights = train(options.rounds, options.seed)
    for name, weight in zip(FEATURES, weights, strict=True):
        print(f"{weight:+7.2f}  {name}")
    trials = max(options.rounds // 2, 1)
    won = share_won(greedy(weights), trials, options.seed + 1)
    margin = 1.96 * (won * (1 - won) / trials) ** 0.5
    print(f"Won {won:.1%} ± {100 * margin:.1f} of {trials:,} new rounds against Easy")
    if options.url:
        asyncio.run(play_at(options.url, greedy(weights)))


if __name__ == "__main__":
    main()
