"""A cup's routes. Anybody who has its code may read it."""

import re

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import part_of
from crazy_eights.features.cups import cup as cups
from crazy_eights.features.cups.cup import CUP_CODE_LENGTH, Cup
from crazy_eights.features.cups.entries import Entries
from crazy_eights.features.cups.rounds import Rounds
from crazy_eights.features.cups.store import Copy, CupStore, Decide, no_cup
from crazy_eights.features.cups.views import cup_view, own_cup, results_csv
from crazy_eights.features.cups.watching import Watching
from crazy_eights.rooms.state import Identity
from crazy_eights.web.previews import Preview
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
    public_url,
)
from crazy_eights.web.room_routes import qr_response
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.cups import CupChange, CupEntry, CupWanted, OwnCups, RoundWanted
from crazy_eights_protocol.refusals import Refusal

_CUPS_LISTED = 50


async def create(request: Request) -> Response:
    return await answer(request, await open_cup(request), 201)


async def open_cup(request: Request) -> Copy:
    identity, wanted = await identity_of(request), await body_of(request, CupWanted)
    node_of(request).admission.count_new_room(address_of(request))
    return await part_of(request, Entries).create(identity, wanted)


async def show(request: Request) -> Response:
    copy, watching = await _cup_of(request), part_of(request, Watching)
    reader, version = await _reader(request), _number(request, "after")
    if version is not None:
        is_player = reader is not None and reader in copy.rows and reader != copy.cup.organiser
        server = request.app.state.server
        await watching.wait(copy.cup, version, is_player, lambda: server.should_exit)
        copy = await part_of(request, CupStore).load(copy.cup.code) or copy
    if copy.playing:
        watching.note(copy.cup)
    return _shown(request, copy, reader)


async def amend(request: Request) -> Response:
    change = await body_of(request, CupChange)
    return await answer(request, await _as_organiser(request, lambda cup: cups.amend(cup, change)))


async def join(request: Request) -> Response:
    identity, entry = await identity_of(request), await body_of(request, CupEntry)
    code = (await _cup_of(request)).cup.code
    node_of(request).admission.count_profile_change(address_of(request))
    copy = await part_of(request, Entries).join(code, identity, entry.name)
    return await _after_change_to(request, copy, copy.cup.number_of(identity))


async def rename(request: Request) -> Response:
    player, name = _player(request), (await body_of(request, CupEntry)).name
    copy = await _as_organiser(request, lambda cup: cups.rename(cup, player, name))
    return await _after_change_to(request, copy, player)


async def remove(request: Request) -> Response:
    player = _player(request)
    copy = await _as_organiser(request, lambda cup: cups.remove(cup, player))
    return await _after_change_to(request, copy, player)


async def leave(request: Request) -> Response:
    identity, copy = await identity_of(request), await _cup_of(request)
    if (player := copy.cup.number_of(identity)) is not None:
        store = part_of(request, CupStore)
        copy = await store.change(copy.cup.code, lambda cup: cups.leave(cup, player))
    return await _after_change_to(request, copy, player)


async def start_round(request: Request) -> Response:
    identity, cup = await identity_of(request), (await _cup_of(request)).cup
    cups.check_organiser(cup, identity)
    wanted = await body_of(request, RoundWanted)
    return await answer(
        request, await part_of(request, Rounds).start(cup.code, identity, wanted.round)
    )


async def end_table(request: Request) -> Response:
    identity, cup = await identity_of(request), (await _cup_of(request)).cup
    cups.check_organiser(cup, identity)
    code = read_code(request.path_params["table"])
    if not any(table.code == code for tables in cup.rounds for table in tables):
        raise Refusal("not_found", "That is no table of this cup.", cause="no_table")
    await part_of(request, Rounds).end_table(cup, code or "")
    return await answer(request, await _cup_of(request))


async def results(request: Request) -> Response:
    node_of(request).admission.count_bulk_request(address_of(request))
    copy = await _cup_of(request)
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="cup-{copy.cup.code}.csv"',
        "X-Content-Type-Options": "nosniff",
    }
    return Response(await results_csv(copy), headers=headers, media_type="text/csv")


async def qr(request: Request) -> Response:
    return await qr_response(_url(request, (await _cup_of(request)).cup))


async def own_cups(request: Request) -> Response:
    identity = await identity_of(request)
    node_of(request).admission.count_bulk_request(address_of(request))
    found = part_of(request, Entries).of(identity, _CUPS_LISTED)
    own = [own_cup(copy, identity) async for copy in found]
    listed = (each for each in own if each.organising or each.place)
    return json_response(OwnCups(tuple(sorted(listed, key=lambda each: -each.at_ms))))


async def preview(request: Request) -> Preview | None:
    if not node_of(request).redis_up:
        return None
    title = f"Join {(await _cup_of(request)).cup.name}, a Crazy Eights cup"
    return Preview(title, "Play from your phone. No account needed.")


async def answer(request: Request, copy: Copy, status: int = 200) -> Response:
    return _shown(request, copy, await _reader(request), status)


def _shown(request: Request, copy: Copy, reader: Identity | None, status: int = 200) -> Response:
    view = cup_view(copy, reader, _url(request, copy.cup), _number(request, "top"))
    return json_response(view, status)


async def _after_change_to(request: Request, copy: Copy, player: int | None) -> Response:
    if player is not None:
        await part_of(request, Rounds).align(copy.cup, player, copy.cup.entries[player].identity)
    return await answer(request, copy)


async def _as_organiser(request: Request, decide: Decide) -> Copy:
    identity, code = await identity_of(request), (await _cup_of(request)).cup.code

    def if_allowed(cup: Cup) -> Cup:
        cups.check_organiser(cup, identity)
        return decide(cup)

    return await part_of(request, CupStore).change(code, if_allowed)


async def _cup_of(request: Request) -> Copy:
    """The cup that the path names. A wrong code counts against the address."""
    admission, address = node_of(request).admission, address_of(request)
    admission.check_code_allowance(address)
    code = read_code(request.path_params["code"], CUP_CODE_LENGTH)
    copy = await part_of(request, CupStore).load(code) if code else None
    if copy is None:
        admission.wrong_codes.spend(address)
        raise no_cup()
    return copy


async def _reader(request: Request) -> Identity | None:
    return await identity_of(request) if "Authorization" in request.headers else None


def _url(request: Request, cup: Cup) -> str:
    return f"{public_url(request)}cup/{cup.code}"


def _player(request: Request) -> int:
    return _whole(request.path_params["player"], "A player's id")


def _number(request: Request, name: str) -> int | None:
    return _whole(request.query_params[name], name) if name in request.query_params else None


def _whole(text: str, what: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise Refusal("bad_message", f"{what} must be a whole number.")
    return int(text)


routes = [
    api_route("/cups", create, "POST"),
    api_route("/cups/{code}", show, "GET"),
    api_route("/cups/{code}", amend, "PATCH"),
    api_route("/cups/{code}/players", join, "POST"),
    api_route("/cups/{code}/players/me", leave, "DELETE"),
    api_route("/cups/{code}/players/{player}", rename, "PATCH"),
    api_route("/cups/{code}/players/{player}", remove, "DELETE"),
    api_route("/cups/{code}/rounds", start_round, "POST"),
    api_route("/cups/{code}/tables/{table}", end_table, "DELETE"),
    api_route("/cups/{code}/results.csv", results, "GET"),
    api_route("/cups/{code}/qr.svg", qr, "GET"),
    api_route("/me/cups", own_cups, "GET"),
]
