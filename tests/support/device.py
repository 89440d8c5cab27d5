"""The browser's server, driven as its worker drives it, with a dictionary for storage."""

import json

import msgspec

from crazy_eights.browser.device import Device
from tools.harness.player import new_token, sensible_move


class OfflinePlayer:
    def __init__(self, secret="secret", name="Ann", now_ms=1_000_000):
        self.device, self.name, self.now_ms = Device(secret, "build"), name, now_ms
        self.messages, self.reports = [], []
        self.code = self.saved = self.game = self.room = None

    def _call(self, t, **fields):
        call = msgspec.msgpack.encode({"t": t, "now_ms": self.now_ms, **fields})
        return msgspec.msgpack.decode(self.device.call(call))

    def request(self, method, path, body=None):
        text = json.dumps(body or {})
        answer = self._call("ask", method=method, path=path, body=text, saved=self.saved)
        self.code, self.saved = answer["code"] or self.code, answer["saved"] or self.saved
        return answer["status"], json.loads(answer["json"])

    def deal(self, **settings):
        status, answer = self.request("POST", "api/rooms", {"private": True} | settings)
        assert status == 201, answer
        self.open()
        self.send("start")
        return self

    def open(self):
        hello = {"t": "hello", "protocol": 1, "token": new_token(), "name": self.name}
        self._follow(self._call("open", saved=self.saved, hello=msgspec.msgpack.encode(hello)))

    def send(self, t, **fields):
        self._follow(self._call("receive", frame=msgspec.msgpack.encode({"t": t, **fields})))

    def finish_match(self):
        while self.game["phase"] != "match_over":
            if self.game["phase"] == "round_over":
                self.send("ready", round=self.game["round"])
            else:
                self.send(**sensible_move(self.game))
        return self.reports[-1]

    def _follow(self, step):
        """And lets the bots move."""
        while True:
            self.saved = step["saved"] or self.saved
            self.reports += [json.loads(step["report"])] if step["report"] else []
            for message in map(msgspec.msgpack.decode, step["frames"]):
                self.messages.append(message)
                self.game = message.get("game", self.game)
                self.room = message.get("room", self.room)
            if step["deadline_ms"] is None:
                return
            self.now_ms = step["deadline_ms"]
            step = self._call("ring")
