"""Many tables on several nodes, under seeded faults: `make soak`. See docs/reliability.md."""

import asyncio
import math
import secrets
import time
from collections import Counter, defaultdict
from random import Random

import click
import uvloop

from tools.soak.crowd import Crowd
from tools.soak.fleet import PATIENCE_S, Fleet
from tools.soak.relay import Connection

NODE_DIED, FAULTS_HEALED = "a node died", "other faults were healed"
_CALM_S = 0.3


class Faults:
    """Each method does one harm through one node, and returns when it has stopped doing it."""

    def __init__(self, fleet, crowd, chance):
        self._fleet, self._crowd, self._chance = fleet, crowd, chance

    async def kill_node(self, node):
        node.kill()

    async def stop_node(self, node):
        assert await node.stop() == 0

    async def freeze_node(self, node):
        node.freeze()
        # Some give up on it; it learns that only when it wakes.
        for person in self._crowd.people:
            if person.node is node and person.player and self._chance.random() < 0.5:
                person.player.socket.transport.abort()
        await self._a_while()
        node.wake()

    async def kill_redis(self, _):
        self._fleet.redis.kill()
        await self._a_while()
        await self._fleet.redis.start()

    async def freeze_redis(self, _):
        self._fleet.redis.freeze()
        await self._a_while()
        self._fleet.redis.wake()

    async def fill_redis(self, _):
        await self._fleet.redis.client.config_set("maxmemory", 1)
        await self._a_while()
        await self._fleet.redis.client.config_set("maxmemory", 0)

    async def cut_off_node(self, node):
        node.relay.spoil(Connection.cut)
        await self._a_while()

    async def cut_subscriber(self, node):
        node.relay.spoil_subscriber(Connection.cut)
        await self._a_while()

    async def silence_subscriber(self, node):
        node.relay.spoil_subscriber(Connection.silence)

    async def drop_reply(self, node):
        harm = self._chance.choice([Connection.cut, Connection.cut, Connection.silence])
        return await self._sprung(node.relay.lose_reply(harm))

    async def delay_commit(self, node):
        held = node.relay.hold_commit()
        if await self._sprung(held) is False:
            return False
        held.result().cut()
        await self._a_while()
        await node.relay.deliver(held.result())
        return None

    async def _sprung(self, trap):
        """False if the node made no commit, so that there was no fault to count."""
        done, _ = await asyncio.wait([trap], timeout=1)
        return None if done else False

    async def _a_while(self):
        """Now and then long enough for a timeout, or for a node to be taken for dead."""
        await asyncio.sleep(self._chance.choices([0.2, 0.6, 3.5, 9.5], [60, 35, 4, 1])[0])


# With their weights. A wave has at most one fault for Redis, and one for each node.
REDIS_FAULTS = {Faults.kill_redis: 4, Faults.freeze_redis: 1, Faults.fill_redis: 1}
NODE_FAULTS = {
    Faults.kill_node: 2,
    Faults.stop_node: 1,
    Faults.freeze_node: 5,
    Faults.cut_off_node: 2,
    Faults.cut_subscriber: 4,
    Faults.silence_subscriber: 1,
    Faults.drop_reply: 4,
    Faults.delay_commit: 2,
}


def random_waves(chance, nodes):
    """Lists of (fault, node's number). Every fourth is a node's death alone, to be timed."""

    def any_of(faults):
        return chance.choices(list(faults), list(faults.values()))[0]

    while True:
        yield [(Faults.kill_node, chance.randrange(nodes))]
        for _ in range(3):
            victims = chance.sample(range(nodes), chance.randint(nodes - 1, nodes))
            wave = [(any_of(NODE_FAULTS), victim) for victim in victims]
            yield wave + [(any_of(REDIS_FAULTS), 0)] * chance.randint(0, 1)


class Soak:
    def __init__(self, seed, nodes, tables, targets=(None, 50, 100)):
        self.faults = Counter()
        self.resume_s = defaultdict(list)
        self._seed, self._nodes, self._tables, self._targets = seed, nodes, tables, targets
        self._chance = Random(f"{seed} timing")

    async def run(self, waves):
        """Raises if a table hangs or a node logs an error. The verdict is `crowd.objections`."""
        async with Fleet(self._nodes) as self._fleet, asyncio.TaskGroup() as tasks:
            self.crowd = Crowd(self._fleet, self._seed, self._targets)
            for number in range(self._tables):
                tasks.create_task(self.crowd.keep_table(number))
            for wave in waves:
                await asyncio.sleep(_CALM_S)
                await self._until_all_see_a_move(self.crowd.people)
                await self._weather(wave)
                assert not self._fleet.errors_logged(), self._fleet.errors_logged()
            self.crowd.closing = True

    async def _weather(self, wave):
        if [fault for fault, _ in wave] == [Faults.kill_node]:
            node = self._fleet.nodes[wave[0][1]]
            displaced = [person for person in self.crowd.people if person.node is node]
            await self._inflict(*wave[0], after_s=0)
            self.resume_s[NODE_DIED] += await self._until_all_see_a_move(displaced, True)
        else:
            await asyncio.gather(
                *(self._inflict(*each, after_s=self._chance.uniform(0, 0.3)) for each in wave)
            )
            for node in self._fleet.nodes:
                node.relay.mend()
            resumed = asyncio.create_task(self._until_all_see_a_move(self.crowd.people))
            await self._fleet.heal()
            self.resume_s[FAULTS_HEALED] += await resumed
        await self._fleet.heal()

    async def _inflict(self, fault, victim, after_s):
        if after_s:
            await asyncio.sleep(after_s)
        faults = Faults(self._fleet, self.crowd, Random(self._chance.random()))
        if await fault(faults, self._fleet.nodes[victim]) is not False:
            self.faults[fault.__name__] += 1

    async def _until_all_see_a_move(self, people, on_new_socket=False):
        """How long each one waited, but for those whose match had no move left."""
        began = time.monotonic()
        expected = [person.next_move(on_new_socket) for person in people]
        async with asyncio.timeout(PATIENCE_S):
            return [seen - began for seen in await asyncio.gather(*expected) if seen]


def percentile(values, percent):
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


@click.command()
@click.option("--seed", type=int, default=lambda: secrets.randbelow(10**6), help="Default: random.")
@click.option("--faults", type=click.IntRange(1), default=200, show_default=True, help="At least.")
@click.option("--moves", type=int, default=100_000, show_default=True, help="At least.")
@click.option("--nodes", type=click.IntRange(2), default=3, show_default=True)
@click.option("--tables", type=click.IntRange(1), default=30, show_default=True, help="At a time.")
def main(seed, faults, moves, nodes, tables):
    """Plays many tables under random faults, and judges what the players saw."""
    soak, began = Soak(seed, nodes, tables), time.monotonic()

    def progress():
        counts = f"{soak.faults.total()} faults, {soak.crowd.moves:,} moves"
        return f"{time.monotonic() - began:.0f} s: {counts}, {soak.crowd.matches} matches"

    def waves():
        for wave in random_waves(Random(seed), nodes):
            if soak.crowd.objections or (
                soak.faults.total() >= faults and soak.crowd.moves >= moves
            ):
                return
            harms = ", ".join(fault.__name__ for fault, _ in wave)
            click.echo(f"{progress()}; next {harms}", err=True)
            yield wave

    click.echo(f"Seed {seed}: {tables} tables on {nodes} nodes")
    uvloop.run(soak.run(waves()))
    click.echo(f"Seed {seed}, {progress()}")
    click.echo(", ".join(f"{name} {count}" for name, count in soak.faults.most_common()))
    for cause, waits in soak.resume_s.items():
        if waits:
            figures = ", ".join(f"p{n} {percentile(waits, n):.2f} s" for n in (50, 99, 100))
            click.echo(f"Time to resume after {cause}: {figures} ({len(waits)} waits)")
    for objection in soak.crowd.objections[:20]:
        click.echo(f"{objection.kind}: {objection.detail}")
    if soak.crowd.objections:
        raise click.ClickException(f"The judge has {len(soak.crowd.objections)} objections.")
    click.echo("Nothing was lost, doubled, forked or leaked, and every table finished.")
