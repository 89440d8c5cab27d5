"""Finding strangers to play with, and ratings."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import context_of, part_of
from crazy_eights.features.moderation.bulletin import Bulletin
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.features.online.matchmaker import Matchmaker
from crazy_eights.features.online.open_tables import open_tables
from crazy_eights.features.online.rating_store import RatingStore
from crazy_eights.features.online.ratings import monthly_table, own_rating
from crazy_eights.features.people.store import People
from crazy_eights.names.calling import called
from crazy_eights.names.text import clean_name
from crazy_eights.node.admission import check_may_open
from crazy_eights.rooms.state import Identity
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
)
from crazy_eights_protocol.api import RoomCreated
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.online import HiddenName, MatchWanted, PublicName, RatingChoice, SiteView
from crazy_eights_protocol.refusals import Refusal


async def site(request: Request) -> Response:
    settings, news = node_of(request).services.site, part_of(request, Bulletin)
    return json_response(
        SiteView(
            settings.name, settings.contact, settings.public_play, news.count.people, news.notice
        )
    )


async def find_match(request: Request) -> Response:
    node, services = node_of(request), node_of(request).services
    _require_public_play(request)
    identity, wanted = await identity_of(request), await body_of(request, MatchWanted)
    node.admission.count_new_room(address_of(request))
    if (await part_of(request, Moderation).sanctions(identity, services.clock.now_ms())).banned:
        raise Refusal("forbidden", "You are banned from this site.", cause="banned")
    await check_may_open(services, identity)
    return json_response(RoomCreated(await part_of(request, Matchmaker).find(identity, wanted)))


async def tables(request: Request) -> Response:
    _require_public_play(request)
    typed = request.query_params.get("after")
    after = read_code(typed) if typed else ""
    if after is None:
        raise Refusal("bad_message", "after must be the next of the page before.")
    context = context_of(request)
    return json_response(await open_tables(context, await _asker(request), after))


async def rating(request: Request) -> Response:
    return json_response(await own_rating(context_of(request), await identity_of(request)))


async def choose_listing(request: Request) -> Response:
    context = context_of(request)
    identity, choice = await identity_of(request), await body_of(request, RatingChoice)
    await context[RatingStore].set_listed(identity, choice.listed, context.clock.now_ms())
    return json_response(await own_rating(context, identity))


async def ratings(request: Request) -> Response:
    _require_public_play(request)
    return json_response(await monthly_table(context_of(request), await _asker(request)))


async def public_name(request: Request) -> Response:
    identity, name = await identity_of(request), (await body_of(request, PublicName)).name
    if (await part_of(request, People).load(identity)).imposed_name:
        return json_response(HiddenName(None))  # Everybody sees that one, so the filter has no say.
    shown = called(identity, clean_name(name), among_strangers=True)
    return json_response(HiddenName(None if shown == clean_name(name) else shown))


async def _asker(request: Request) -> Identity | None:
    return await identity_of(request) if "Authorization" in request.headers else None


def _require_public_play(request: Request) -> None:
    if not node_of(request).services.site.public_play:
        raise Refusal("forbidden", "This site has no public play.", cause="no_public_play")


routes = [
    api_route("/site", site, "GET"),
    api_route("/matches", find_match, "POST"),
    api_route("/tables", tables, "GET"),
    api_route("/ratings", ratings, "GET"),
    api_route("/me/public-name", public_name, "POST"),
    api_route("/me/rating", rating, "GET"),
    api_route("/me/rating", choose_listing, "PUT"),
]
