"""What the rules come to, so that a client can show and edit them while it holds none."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.game.summary import preset_summaries, summary
from crazy_eights.web.requests import api_route, body_of, json_response
from crazy_eights_protocol.rules import PRESETS, patched
from crazy_eights_protocol.rules_api import RulesQuestion


async def presets(request: Request) -> Response:
    return json_response(preset_summaries())


async def try_rules(request: Request) -> Response:
    asked = await body_of(request, RulesQuestion)
    return json_response(summary(patched(PRESETS[asked.preset], asked.rules), asked.seats))


routes = [api_route("/presets", presets, "GET"), api_route("/rules", try_rules, "POST")]
