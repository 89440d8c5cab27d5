"""What lies between the nodes and Redis, and all that goes wrong there."""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import hiredis

from crazy_eights.store.redis.batcher import Request
from crazy_eights.store.redis.connection import TIMEOUT_S
from crazy_eights.store.store import Store
from tools.sim.redis_model import RedisModel
from tools.sim.world import Process, World

PREFIX = "c8:"
# The faults of a request, and how often each is drawn. Those that time out cost a room seconds.
_REQUEST_FAULTS = {
    "request lost": 1,
    "request late": 1,
    "request doubled": 16,
    "reply lost": 1,
    "link broken": 4,
    "reply late and reordered": 20,
    "reply doubled": 12,
}
_NEWS_FAULTS = ("news lost", "news late and reordered", "news doubled")
# Heartbeats and reads of the agenda never stop. At the full rate they would make up most
# of the faults, and would keep every room waiting.
_ROUTINE_SHARE = 0.03
# A hello or a quick match is a chain of requests through redis-py, which one fault ends.
_CHAINED_SHARE = 0.2


class Network:
    def __init__(self, world: World) -> None:
        self.redis = RedisModel(world)
        self.redis.published = self._publish
        self.faults: Counter[str] = Counter()
        self.fault_rate = 0.0
        self.is_down = False
        self.once_lost: set[bytes] = set()
        self.rolled_back: set[bytes] = set()  # keys
        self.lost_notes: set[bytes] = set()
        self.revived_fields: set[bytes] = set()  # of rooms: deleted by a write that was lost
        self.is_lagging = False  # Writes are being made that will be lost.
        self._all_lost = b""  # those keys and notes, joined, as they are searched at every tick
        self._world = world
        self._subscribers: list[_Subscriber] = []
        self._commands = hiredis.Reader()

    def store_for(self, process: Process) -> Store:
        """The real store, with its three ways to Redis led here."""
        store: Any = Store("redis://simulated", PREFIX, lambda seconds: None)
        store.batcher.send = partial(self._send_packed, process)
        client = store._topology.client
        client.execute_command = partial(self._execute, process, client)
        store.subscriber = _Subscriber(self._world, process, self)
        store.chores = ()
        self._subscribers = [each for each in self._subscribers if not each.process.dead]
        self._subscribers.append(store.subscriber)
        return store

    def load_scripts(self, store: Store) -> None:
        for command in store.batcher.setup_commands:
            self.redis.run(*self._words(command))

    def fail_over(self, down_s: float, lag_s: float = 0) -> None:
        """With `lag_s`, the new primary lacks the writes of that long."""
        if self.is_down or self.is_lagging:
            return
        self.faults["failover with lost writes" if lag_s else "failover"] += 1
        self.is_lagging = True
        self._world.later(lag_s, self._go_down, down_s, self.redis.copy(), len(self.redis.heads))

    def has_lost_any_of(self, *names: str) -> bool:
        """What Redis took back of these people, rooms or circles cannot be held against a node."""
        return any(each.encode() in self._all_lost for each in names if each)

    def _go_down(self, down_s: float, kept: Any, heads_kept: int) -> None:
        for lost in (self.once_lost, self.redis.lost_heads):
            lost.update(self.redis.heads[heads_kept:])
        self.rolled_back.update(k for k, now in self.redis.data.items() if kept[0].get(k) != now)
        for key, held in self.redis.data.items():
            if key.startswith((f"{PREFIX}agenda:".encode(), f"{PREFIX}people:".encode())):
                self.lost_notes.update(held.keys() - kept[0].get(key, ()))
            elif key.startswith(f"{PREFIX}room:".encode()):
                self.revived_fields.update(kept[0].get(key, {}).keys() - held.keys())
        self._all_lost = b"\n".join(self.rolled_back | self.lost_notes)
        self.redis.data, self.redis.expiry_ms = kept
        self.is_lagging, self.is_down = False, True
        self._world.later(down_s, setattr, self, "is_down", False)
        for subscriber in self._subscribers:
            subscriber.cut(down_s)

    def _words(self, command: bytes) -> list[bytes]:
        self._commands.feed(command)
        return self._commands.gets()

    def _send_packed(self, process: Process, request: Request) -> None:
        words = self._words(request.command)
        is_play = ":room:" in request.key or ":person:" in request.key or words[0] == b"ZADD"
        self._send(process, words, request.answered, 1 if is_play else _ROUTINE_SHARE)

    async def _execute(self, process: Process, client: Any, *words: Any, **options: Any) -> Any:
        replies: asyncio.Queue[Any] = asyncio.Queue()
        command = hiredis.pack_command((*words[0].split(), *words[1:]))
        self._send(process, self._words(command), replies.put_nowait, _CHAINED_SHARE, repeats=False)
        if isinstance(reply := await replies.get(), Exception):
            raise reply
        options.pop("keys", None)
        read = client.response_callbacks.get(words[0])
        return read(reply, **options) if read else reply

    def _send(
        self,
        process: Process,
        words: list[bytes],
        answered: Callable[[Any], None],
        share: float,
        repeats: bool = True,
    ) -> None:
        """`repeats`: as the batcher does, and redis-py here does not."""
        if process.dead:
            return
        world, chance, fault = self._world, self._world.chance, None
        if chance.random() < self.fault_rate * share:
            (fault,) = chance.choices(list(_REQUEST_FAULTS), list(_REQUEST_FAULTS.values()))
            fault = fault if repeats or fault != "request doubled" else "link broken"
            self.faults[fault] += 1

        def arrive(*reply_after_s: float) -> None:
            reply = ConnectionError() if self.is_down else self.redis.run(*words)
            for delay_s in reply_after_s:
                process.call_later(delay_s, answered, reply)

        way_s = chance.uniform(0.0001, 0.003)
        if fault in ("request lost", "request late", "reply lost"):
            process.call_later(TIMEOUT_S, answered, TimeoutError())
        match fault:
            case None:
                world.later(way_s, arrive, way_s)
            case "request late":
                world.later(TIMEOUT_S + chance.uniform(0, 1), arrive)
            case "request doubled":
                world.later(way_s, arrive)
                world.later(way_s + chance.expovariate(chance.choice([1, 10, 10])), arrive, way_s)
            case "reply lost":
                world.later(way_s, arrive)
            case "link broken":
                world.later(chance.expovariate(10), arrive)
                process.call_later(way_s, answered, ConnectionError())
            case "reply late and reordered":
                world.later(way_s, arrive, chance.expovariate(10))
            case "reply doubled":
                world.later(way_s, arrive, way_s, way_s + chance.expovariate(30))

    def _publish(self, channel: bytes, message: bytes) -> None:
        chance, name = self._world.chance, channel.decode()
        for subscriber in self._subscribers:
            if name in subscriber.confirmed and not subscriber.process.dead:
                fault = chance.choice(_NEWS_FAULTS) if chance.random() < self.fault_rate else None
                self.faults.update([fault] if fault else ())
                # News is lost only when the link breaks, which means subscribing again.
                if fault == "news lost":
                    subscriber.subscribe(name, chance.expovariate(5))
                    continue
                late_s = chance.expovariate(10) if fault else 0.001
                for delay_s in (0.001, late_s) if fault == "news doubled" else (late_s,):
                    subscriber.tell(delay_s, name, message)


class _Subscriber:
    is_up = True

    def __init__(self, world: World, process: Process, network: Network) -> None:
        self.process = process
        self.confirmed: set[str] = set()
        self._world = world
        self._network = network
        self._listeners: dict[str, Callable[[bytes | None], None]] = {}
        self._link = 0

    def follow(self, channel: str, listener: Callable[[bytes | None], None]) -> None:
        self._listeners[channel] = listener
        self.subscribe(channel, self._world.chance.uniform(0.0001, 0.01))

    def unfollow(self, channel: str) -> None:
        del self._listeners[channel]
        self.confirmed.discard(channel)

    def cut(self, down_s: float) -> None:
        self._link += 1
        for channel in self._listeners:
            self.subscribe(channel, down_s + 0.25)

    def subscribe(self, channel: str, after_s: float) -> None:
        self.confirmed.discard(channel)
        self.process.call_later(after_s, self._confirm, channel)

    def tell(self, after_s: float, channel: str, message: bytes) -> None:
        self.process.call_later(after_s, self._hear, self._link, channel, message)

    def _confirm(self, channel: str) -> None:
        if self._network.is_down:
            self.subscribe(channel, 0.25)
        elif channel in self._listeners:
            self.confirmed.add(channel)
            self._listeners[channel](None)

    def _hear(self, link: int, channel: str, message: bytes) -> None:
        if link == self._link and channel in self._listeners:
            self._listeners[channel](message)
