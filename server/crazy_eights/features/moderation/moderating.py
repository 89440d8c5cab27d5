"""Carries out an operator's action. It is logged first, so that none is done and not logged."""

import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from crazy_eights.features.base import Context
from crazy_eights.features.batches import in_batches
from crazy_eights.features.moderation import actions
from crazy_eights.features.moderation.bulletin import Bulletin
from crazy_eights.features.moderation.decisions import BanInForce, LogEntry, Moderation, Notice
from crazy_eights.features.moderation.oversight import room_named
from crazy_eights.features.moderation.reports import Reports
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.store import People
from crazy_eights.features.people.tables import Tables
from crazy_eights.names.text import clean_text
from crazy_eights.rooms import sanctions
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.state import Identity, Room
from crazy_eights_protocol.refusals import Refusal, TurnedAway
from crazy_eights_protocol.values import MAX_NAME_LENGTH

_MINUTE_MS = 60_000
_DAY_MS = 86_400_000

log = logging.getLogger(__name__)


async def carry_out(context: Context, operator: str, action: actions.Action) -> LogEntry:
    now_ms = context.clock.now_ms()
    subject, detail, work = await _prepare(context, action, now_ms)
    entry = LogEntry(now_ms, operator, str(action.__struct_config__.tag), subject, detail)
    await context[Moderation].log(entry)
    log.info("Admin: %s", entry.action, extra={"operator": operator, "on": subject})
    await work()
    if isinstance(action, actions.Ban):
        # A game over days may have no socket on any node, and then no refresh reaches it.
        for code in await context[Tables].open(action.person):
            await context[Bulletin].enforce(code, action.person)
    await context[Bulletin].refresh()  # The other nodes refresh within two seconds.
    return entry


async def _prepare(
    context: Context, action: actions.Action, now_ms: int
) -> tuple[str, str, Callable[[], Awaitable[object]]]:
    """Its subject and detail for the log, and the work. It refuses what names nothing."""
    moderation, reports = context[Moderation], context[Reports]
    if isinstance(action, (actions.Rename, actions.Ban, actions.Delete)):
        await _check_person(context, action)
    match action:
        case actions.Rename(person):
            name = clean_text(action.name, MAX_NAME_LENGTH)
            return person, name, partial(_rename, context, person, name or None)
        case actions.Ban(person, days):
            ban = BanInForce(person, clean_text(action.reason), now_ms + days * _DAY_MS, action.why)
            return person, f"{days} d {ban.reason}".strip(), partial(moderation.ban, ban, now_ms)
        case actions.Unban(person):
            if not (await moderation.sanctions(person, now_ms)).banned:
                raise Refusal("not_found", "That person is not banned.", cause="not_banned")
            return person, "", partial(moderation.unban, person)
        case actions.Delete(person):
            return person, "", partial(_delete, context, person)
        case actions.CloseTable(typed):
            code = (await room_named(context, typed)).code
            return code, "", partial(_close, context, code)
        case actions.Dismiss(report):
            if not await reports.is_open(report):
                raise Refusal("not_found", "There is no such open report.", cause="no_report")
            return report, "", partial(reports.dismiss, report)
        case actions.Announce(typed, minutes):
            text = clean_text(typed)
            notice = Notice(text, now_ms + minutes * _MINUTE_MS) if text else None
            return "", text, partial(moderation.set_notice, notice)


async def _rename(context: Context, identity: Identity, name: str | None) -> None:
    """At every table that they have been at, as anybody may yet open its results and its talk."""
    person = await context[People].load_heir(identity)
    await context[Moderation].rename(person.id, name, context.clock.now_ms())
    for feature in context.features:
        if feature.rename:
            await feature.rename(person.id, name)

    def impose(who: Identity, room: Room) -> Change | None:
        return sanctions.impose_name(room, who, name, context.services.moment())

    async def rename_at(code: str) -> None:
        room = await context.store.rooms.load_if_readable(code)
        for who in (person.id, *person.absorbed):
            if room and who in room.people:
                with contextlib.suppress(TurnedAway):
                    await context.node.change(code, partial(impose, who))

    await in_batches(rename_at, await context[Tables].all(person.id))


async def _check_person(
    context: Context, action: actions.Rename | actions.Ban | actions.Delete
) -> None:
    person = await context[People].load_heir(action.person)
    if not person.is_stored:
        raise Refusal("not_found", "Nobody has that id.", cause="no_person")
    # A ban still follows a deleted person's devices.
    if person.state == "deleted" and not isinstance(action, actions.Ban):
        raise Refusal("not_found", "That person has already been deleted.", cause="no_person")


async def _delete(context: Context, identity: Identity) -> None:
    await context[Departures].delete((await context[People].load_heir(identity)).id)


async def _close(context: Context, code: str) -> None:
    try:
        await context.node.change(
            code, lambda room: sanctions.close(room, context.services.moment())
        )
    except TurnedAway as no:
        raise Refusal("unavailable", no.reason) from None
