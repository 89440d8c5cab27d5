"""Every HTTP route, in an order in which each finds what it needs. `{name}` is from `known`."""

import base64
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tools.bench.cases import RunFailed
from tools.bench.waits.stage import PUSH_SERVICE, SECRET, Stage

_READINGS = 3


class Ask(NamedTuple):
    line: str
    body: dict[str, Any] | Callable[[dict[str, Any]], object] | None = None
    by: str = "ann"
    keep: Callable[[httpx.Response], dict[str, Any]] | None = None
    status: int | None = None  # if it is to be refused


def _gets(paths: str, under: str = "") -> list[Ask]:
    return [Ask(f"GET {under}{path}") for path in paths.split()]


def _field(name: str, *path: str | int) -> Callable[[httpx.Response], dict[str, Any]]:
    def keep(answer: httpx.Response) -> dict[str, Any]:
        found = answer.json()
        for step in path:
            found = found[step]
        return {name: found}

    return keep


def _found(name: str, pattern: str) -> Callable[[httpx.Response], dict[str, Any]]:
    return lambda answer: {name: re.findall(pattern, answer.text)[0]}


def _action(action: str, **fields: str) -> Ask:
    return Ask(f"POST /admin/api/actions?{action}", {"action": action, **fields})


def _subscription(known: dict[str, Any]) -> object:
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    keys = {"p256dh": key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)}
    keys["auth"] = bytes(16)
    written = {name: base64.urlsafe_b64encode(keys[name]).decode().rstrip("=") for name in keys}
    return {"endpoint": f"{PUSH_SERVICE}/1", "keys": written}


_CUP = {"name": "Cup", "seats": 4, "rounds": 3}
_VIEWS = "overview table?code={live} reports bans log"
SCRIPT = [
    Ask("GET /", keep=_found("script", r"assets/[^\"]+\.js")),
    *_gets("{script} how-to-play privacy rules/1 r/{live} r/{live}/tv daily history online", "/"),
    *_gets("/puzzles /puzzles/1 /c/{circle} /club /cup/{cup} /cup/{cup}/tv"),
    *_gets("/robots.txt /sitemap.xml /healthz /readyz /metrics"),
    *_gets("arrival presets site tables ratings push", "/api/"),
    Ask("GET /api/offline", keep=_found("engine", r'engine/([^"]+\.wasm)')),
    Ask("GET /engine/{engine}"),
    Ask("POST /api/rules", {"preset": "pesten", "seats": 4}),
    Ask("POST /api/rooms", keep=_field("spare", "code")),
    Ask("POST /api/matches"),
    *_gets("{live} {live}/invite {live}/qr.svg", "/api/rooms/"),
    *_gets("1 1/replay 1/review", "/api/rooms/{played}/rounds/"),
    Ask("POST /api/rooms/{played}/rounds/1/practice", {"frame": 100}),
    *_gets("today {closed_day}/replay", "/api/daily/"),
    Ask("GET /api/puzzles"),
    Ask("POST /api/puzzles/{puzzle}"),
    *_gets("me me/games me/games?limit=100 me/form me/records me/dailies me/accuracy", "/api/"),
    *_gets("rating blocks circles invitations cups export", "/api/me/"),
    Ask("GET /api/me/ban", status=404),
    Ask("PATCH /api/me", {"name": "Ann", "preferences": {"bench": "x" * 30_000}}),
    Ask("POST /api/me/public-name", {"name": "Ann"}),
    Ask("PUT /api/me/rating", {"listed": True}),
    Ask("POST /api/me/records", lambda known: {"games": known["solo"]}),
    Ask("POST /api/me/games", lambda known: known["offline"]),
    Ask("PUT /api/me/push", _subscription, "new"),
    Ask("DELETE /api/me/push", by="new"),
    Ask("POST /api/restore"),
    Ask("DELETE /api/restore"),
    Ask("POST /api/rooms/{live}/reports", {"person": 2, "reason": "talk"}),
    Ask("POST /api/rooms/{live}/blocks", {"person": 2}, keep=_field("block", "blocks", 0, "id")),
    Ask("DELETE /api/me/blocks/{block}"),
    Ask("POST /api/circles", {"name": "Work"}),
    *_gets("{circle} {circle}/season", "/api/circles/"),
    Ask("POST /api/circles/{circle}/members", by="new"),
    Ask("DELETE /api/circles/{circle}/members/me", by="new"),
    Ask("POST /api/circles/{circle}/tables"),
    Ask("POST /api/circles/{circle}/cups", _CUP),
    Ask("POST /api/cups", _CUP),
    Ask("GET /api/cups/{cup}", keep=_field("rounds", "rounds")),
    *_gets("results.csv qr.svg", "/api/cups/{cup}/"),
    Ask("POST /api/cups/{cup}/players", {"name": "New"}, "new"),
    Ask(
        "POST /api/cups/{cup}/rounds",
        lambda known: {"round": known["rounds"]},
        keep=_field("table", "table"),
    ),
    Ask("PATCH /api/cups/{cup}/players/9", {"name": "Nine"}),
    Ask("DELETE /api/cups/{cup}/players/9"),
    Ask("DELETE /api/cups/{cup}/players/me", by="new"),
    Ask("DELETE /api/cups/{cup}/tables/{table}"),
    Ask("PATCH /api/cups/{cup}", {"organiser": 1}),
    Ask("GET /admin", keep=_found("key", r'name="key" value="(\w+)"')),
    *_gets(f"/ /{_VIEWS.replace(' ', ' /')}", "/admin"),
    *_gets(_VIEWS, "/admin/api/"),
    Ask("POST /admin/actions", {"action": "notice", "text": "Back soon", "key": "{key}"}),
    _action("notice"),
    _action("dismiss", report=f"{0:012x}"),
    _action("close", code="{spare}"),
    _action("rename", person="{bob_id}", name="Renamed"),
    _action("ban", person="{bob_id}"),
    _action("unban", person="{bob_id}"),
    _action("delete", person="{bob_id}"),
    Ask("POST /api/me/recovery", keep=_field("phrase", "phrase")),
    Ask("POST /api/recoveries", {"phrase": "{phrase}"}, "new"),
    Ask("DELETE /api/me/devices"),
    Ask("POST /api/transfers", by="heir", keep=_field("transfer", "code")),
    Ask("POST /api/transfers/{transfer}", by="cy"),
    Ask("DELETE /api/me", by="di"),
]


async def time_routes(stage: Stage) -> None:
    for ask in SCRIPT:
        for _ in range(_READINGS if ask.line.startswith("GET") else 1):
            request = _request(stage, ask)
            async with stage.timing(ask.line):
                answer = await stage.http.send(request, auth=_login(ask))
            if answer.status_code != ask.status if ask.status else answer.is_error:
                raise RunFailed(f"{ask.line}: {answer.status_code} {answer.text[:200]}")
        stage.known |= ask.keep(answer) if ask.keep else {}
    async with stage.timing("a full garbage collection"):
        await stage.http.get(f"{stage.url}/probe/collect")


def _login(ask: Ask) -> tuple[str, str] | None:
    return ("Olga", SECRET) if " /admin" in ask.line else None


def _request(stage: Stage, ask: Ask) -> httpx.Request:
    known, (method, path) = stage.known, ask.line.split()
    if callable(ask.body):
        body = ask.body(known)
    else:
        fields = (ask.body or {}).items()
        body = {name: it.format(**known) if isinstance(it, str) else it for name, it in fields}
    sent = {"data" if path == "/admin/actions" else "json": body} if body else {}
    headers = {"Authorization": f"Bearer {known[ask.by]}"}
    return stage.http.build_request(
        method, stage.url + path.format(**known), headers=headers, **sent
    )
