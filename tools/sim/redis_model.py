"""A model of the Redis commands that the store uses. The store's own Lua scripts run on it.

`tests/store/promises.py` holds for this as for a real Redis.
"""

import hashlib
import json
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from lupa import lua51
from redis.exceptions import NoScriptError

from tools.sim.world import World

_PRELUDE = b"""
function(call, encode, decode, null)
  local function run(...)
    local reply = call(...)
    if reply == nil then return false end
    return reply
  end
  redis, cjson = {call = run, pcall = run}, {encode = encode, decode = decode, null = null}
end
"""
_NULL = object()


class RedisModel:
    """`run` takes a command's words as bytes, and answers as hiredis would."""

    def __init__(self, world: World) -> None:
        self.data: dict[bytes, Any] = {}  # bytes, a dict for a hash or a sorted set, a list
        self.expiry_ms: dict[bytes, int] = {}
        self.heads: list[bytes] = []  # of every commit that was stored
        self.lost_heads: set[bytes] = set()  # but for those that a late repeat stored again
        self.published: Callable[[bytes, bytes], None] = lambda channel, message: None
        self._world = world
        self._scripts: dict[bytes, Any] = {}
        self._lua = lua51.LuaRuntime(encoding=None)
        self._lua.eval(_PRELUDE)(self._call, self._json_encode, self._json_decode, _NULL)

    def run(self, name: bytes, *words: bytes) -> Any:
        if words and self.expiry_ms.get(words[0], 2**62) <= self._world.now_ms:
            self._del(words[0])
        return getattr(self, "_" + name.decode().lower())(*words)

    def copy(self) -> tuple[dict[bytes, Any], dict[bytes, int]]:
        data = {key: v if isinstance(v, bytes) else v.copy() for key, v in self.data.items()}
        return data, dict(self.expiry_ms)

    # Scripts.

    def _script(self, load: bytes, source: bytes) -> bytes:
        sha = hashlib.sha1(source, usedforsecurity=False).hexdigest().encode()
        if sha not in self._scripts:
            self._scripts[sha] = self._lua.eval(b"function(KEYS, ARGV)\n" + source + b"\nend")
        return sha

    def _evalsha(self, sha: bytes, key_count: bytes, *words: bytes) -> Any:
        if sha not in self._scripts:
            return NoScriptError("No matching script")
        count, table = int(key_count), self._lua.table_from
        return self._from_lua(self._scripts[sha](table(words[:count]), table(words[count:])))

    def _call(self, *words: bytes | float) -> Any:
        reply = self.run(*[each if isinstance(each, bytes) else _number(each) for each in words])
        if isinstance(reply, list):
            return self._lua.table_from([False if each is None else each for each in reply])
        return reply

    def _from_lua(self, value: Any) -> Any:
        if lua51.lua_type(value) == "table":
            return [self._from_lua(value[at]) for at in range(1, len(value) + 1)]
        if value is None or value is False:
            return None
        return value if isinstance(value, bytes) else int(value)

    def _json_decode(self, text: bytes) -> Any:
        def lua(value: Any) -> Any:
            if isinstance(value, dict):
                return self._lua.table_from({lua(k): lua(v) for k, v in value.items()})
            if isinstance(value, list):
                return self._lua.table_from([lua(each) for each in value])
            return value.encode() if isinstance(value, str) else _NULL if value is None else value

        return lua(json.loads(text))

    def _json_encode(self, table: Any) -> bytes:
        def plain(value: Any) -> Any:
            if lua51.lua_type(value) == "table":
                items = {plain(k): plain(v) for k, v in value.items()}
                return list(items.values()) if 1 in items else dict(sorted(items.items()))
            return value.decode() if isinstance(value, bytes) else None if value is _NULL else value

        return json.dumps(plain(table)).encode()

    # Keys and strings.

    def _time(self) -> list[bytes]:
        seconds, ms = divmod(self._world.now_ms, 1000)
        return [_number(seconds), _number(ms * 1000)]

    def _spublish(self, channel: bytes, message: bytes) -> int:
        self.published(channel, message)
        return 1

    def _exists(self, *keys: bytes) -> int:
        return sum(key in self.data for key in keys)

    def _type(self, key: bytes) -> bytes:
        value = self.data.get(key)
        if not isinstance(value, dict):
            return b"none" if value is None else b"list" if isinstance(value, list) else b"string"
        if any(isinstance(each, float) for each in value.values()):
            return b"zset"
        return b"hash" if any(value.values()) else b"set"

    def _info(self, section: bytes) -> bytes:
        return b""

    def _scan(self, cursor: bytes, match: bytes, pattern: bytes, *hints: bytes) -> list[Any]:
        return [b"0", [key for key in self.data if fnmatchcase(key, pattern)]]

    def _del(self, *keys: bytes) -> int:
        for key in keys:
            self.expiry_ms.pop(key, None)
        return sum(self.data.pop(key, None) is not None for key in keys)

    def _pexpire(self, key: bytes, ms: bytes, only: bytes = b"") -> int:
        due_ms, before = self._world.now_ms + int(ms), self.expiry_ms.get(key)
        allowed = {b"NX": before is None, b"GT": before is not None and due_ms > before, b"": True}
        if key not in self.data or not allowed[only]:
            return 0
        self.expiry_ms[key] = due_ms
        return 1

    def _expire(self, key: bytes, seconds: bytes, only: bytes = b"") -> int:
        return self._pexpire(key, _number(int(seconds) * 1000), only)

    def _pttl(self, key: bytes) -> int:
        if key not in self.expiry_ms:
            return -1 if key in self.data else -2
        return self.expiry_ms[key] - self._world.now_ms

    def _pexpiretime(self, key: bytes) -> int:
        return self.expiry_ms.get(key, -2)

    def _ttl(self, key: bytes) -> int:
        ms = self._pttl(key)
        return ms if ms < 0 else round(ms / 1000)

    def _get(self, key: bytes) -> Any:
        return self.data.get(key)

    def _getdel(self, key: bytes) -> Any:
        value = self.data.get(key)
        self._del(key)
        return value

    def _set(self, key: bytes, value: bytes, *options: bytes) -> Any:
        before = self.data.get(key)
        if b"NX" in options and before is not None:
            return before if b"GET" in options else None
        self._del(key)
        self.data[key] = value
        for option, expire in ((b"EX", self._expire), (b"PX", self._pexpire)):
            if option in options:
                expire(key, options[options.index(option) + 1])
        return before if b"GET" in options else b"OK"

    def _incr(self, key: bytes) -> int:
        self.data[key] = _number(int(self.data.get(key, 0)) + 1)
        return int(self.data[key])

    # Lists.

    def _lpush(self, key: bytes, *values: bytes) -> int:
        self.data.setdefault(key, [])[:0] = reversed(values)
        return len(self.data[key])

    def _rpush(self, key: bytes, *values: bytes) -> int:
        self.data.setdefault(key, []).extend(values)
        return len(self.data[key])

    def _lrange(self, key: bytes, first: bytes, last: bytes) -> list[bytes]:
        return self.data.get(key, [])[int(first) : int(last) + 1 or None]

    def _ltrim(self, key: bytes, first: bytes, last: bytes) -> bytes:
        if key in self.data:
            self.data[key] = self._lrange(key, first, last)
        return b"OK"

    def _lindex(self, key: bytes, at: bytes) -> bytes | None:
        return next(iter(self._lrange(key, at, at)), None)

    def _lpos(self, key: bytes, value: bytes) -> int | None:
        values = self.data.get(key, [])
        return values.index(value) if value in values else None

    def _lrem(self, key: bytes, count: bytes, value: bytes) -> int:
        found = value in self.data.get(key, ())
        if found:
            self.data[key].remove(value)
        return int(found)

    def _lpop(self, key: bytes) -> bytes | None:
        return self.data[key].pop(0) if self.data.get(key) else None

    # Hashes. A set and a sorted set are dicts too.

    def _hget(self, key: bytes, field: bytes) -> Any:
        return self.data.get(key, {}).get(field)

    def _hmget(self, key: bytes, *fields: bytes) -> list[Any]:
        return [self._hget(key, field) for field in fields]

    def _hgetall(self, key: bytes) -> list[bytes]:
        return [part for pair in self.data.get(key, {}).items() for part in pair]

    def _hscan(self, key: bytes, cursor: bytes, *hints: bytes) -> list[Any]:
        return [b"0", self._hgetall(key)]

    def _hvals(self, key: bytes) -> list[bytes]:
        return list(self.data.get(key, {}).values())

    def _hset(self, key: bytes, *pairs: bytes) -> int:
        fields = self.data.setdefault(key, {})
        size = len(fields)
        fields.update(zip(pairs[::2], pairs[1::2], strict=True))
        if pairs[0] == b"head":
            self.heads.append(pairs[1])
            self.lost_heads.discard(pairs[1])
        return len(fields) - size

    def _hsetnx(self, key: bytes, field: bytes, value: bytes) -> int:
        return 0 if field in self.data.get(key, {}) else self._hset(key, field, value)

    def _hincrby(self, key: bytes, field: bytes, by: bytes) -> int:
        total = int(self._hget(key, field) or 0) + int(by)
        self._hset(key, field, _number(total))
        return total

    def _hdel(self, key: bytes, *fields: bytes) -> int:
        held = self.data.get(key, {})
        removed = sum(held.pop(field, None) is not None for field in fields)
        if not held:
            self._del(key)
        return removed

    _zrem = _srem = _hdel

    def _hlen(self, key: bytes) -> int:
        return len(self.data.get(key, ()))

    _zcard = _scard = _llen = _hlen

    def _hexists(self, key: bytes, field: bytes) -> int:
        return int(field in self.data.get(key, ()))

    _sismember = _hexists

    def _hkeys(self, key: bytes) -> list[bytes]:
        return list(self.data.get(key, ()))

    _smembers = _hkeys

    def _sadd(self, key: bytes, *members: bytes) -> int:
        return sum(self._hsetnx(key, member, b"") for member in members)

    _pfadd = _sadd

    def _zadd(self, key: bytes, *words: bytes) -> int:
        options = [word for word in words[:2] if word in (b"XX", b"NX", b"LT", b"GT")]
        pairs, added = words[len(options) :], 0
        for score, member in zip(map(float, pairs[::2]), pairs[1::2], strict=True):
            before = self._hget(key, member)
            if before is None and b"XX" not in options:
                self.data.setdefault(key, {})[member] = score
                added += 1
            elif before is not None and b"NX" not in options:
                keep = min if b"LT" in options else max if b"GT" in options else None
                self.data[key][member] = keep(before, score) if keep else score
        return added

    def _zscore(self, key: bytes, member: bytes) -> bytes | None:
        score = self._hget(key, member)
        return None if score is None else _number(score)

    def _zrange(self, key: bytes, first: bytes, last: bytes, *options: bytes) -> list[bytes]:
        rows = sorted((score, member) for member, score in self.data.get(key, {}).items())
        if b"REV" in options:
            rows.reverse()
        if b"BYSCORE" in options:
            least, most = (
                sorted((float(first), float(last))) if b"REV" in options else (first, last)
            )
            rows = [row for row in rows if float(least) <= row[0] <= float(most)]
        else:
            rows = rows[int(first) : int(last) + 1 or None]
        if b"LIMIT" in options:
            skip, count = map(int, options[options.index(b"LIMIT") + 1 :][:2])
            rows = rows[skip : skip + count]
        if b"WITHSCORES" in options:
            return [part for score, member in rows for part in (member, _number(score))]
        return [member for _, member in rows]

    def _zrangebyscore(self, key: bytes, least: bytes, most: bytes, *options: bytes) -> list[bytes]:
        return self._zrange(key, least, most, b"BYSCORE", *options)

    def _zcount(self, key: bytes, least: bytes, most: bytes) -> int:
        return len(self._zrange(key, least, most, b"BYSCORE"))

    def _zpopmin(self, key: bytes, count: bytes = b"1") -> list[bytes]:
        popped = self._zrange(key, b"0", _number(int(count) - 1), b"WITHSCORES")
        self._zrem(key, *popped[::2])
        return popped

    def _zremrangebyrank(self, key: bytes, first: bytes, last: bytes) -> int:
        return self._zrem(key, *self._zrange(key, first, last))

    def _zremrangebyscore(self, key: bytes, least: bytes, most: bytes) -> int:
        return self._zrem(key, *self._zrange(key, least, most, b"BYSCORE"))


def _number(value: float) -> bytes:
    return b"%d" % value if value == int(value) else repr(value).encode()
