"""Table talk: who may say what, and the last few lines. None of it is in a round's record."""

from crazy_eights.names.text import clean_text
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.kinds.strangers import is_among_strangers
from crazy_eights.rooms.state import Identity, Line, Room
from crazy_eights_protocol.commands import React, Say
from crazy_eights_protocol.events import Reacted, Said
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.talk import MAX_LINE_LENGTH, PHRASES, Voice

LINES_KEPT = 10


def _gist(text: str) -> str:
    return text.casefold().strip(" .!?")


_PHRASE_OF = {_gist(text): phrase for phrase, text in PHRASES.items()}


def voice_of(room: Room, identity: Identity) -> Voice:
    setting = room.settings.talk
    if setting == "off":
        return "nothing"
    if setting == "players" and room.phase == "playing" and room.role_of(identity) != "seated":
        return "reactions"
    return "phrases" if is_among_strangers(room) and not room.strangers_may_type else "text"


def react(draft: Draft, identity: Identity, command: React) -> None:
    room, person = draft.room, draft.room.people[identity]
    _check_talk_is_on(room)
    seat = room.seat_of(identity)
    draft.set_person(identity, reactions=(*person.reactions, command.reaction)[-LINES_KEPT:])
    draft.facts.append(Reacted(seat, person.name, command.reaction, person.number))


def say(draft: Draft, identity: Identity, command: Say) -> None:
    room, line = draft.room, _line(identity, command)
    _check_talk_is_on(room)
    voice = voice_of(room, identity)
    if voice == "reactions":
        raise Refusal("forbidden", "Watchers talk only between rounds.", cause="watchers_quiet")
    if voice == "phrases" and line.phrase is None:
        message = "Among strangers there are only set phrases and reactions."
        raise Refusal("forbidden", message, cause="phrases_only")
    draft.set(talk=(*room.talk, line)[-LINES_KEPT:], lines_said=room.lines_said + 1)
    draft.facts.append(_said(room, line))


def last_lines(room: Room) -> tuple[Said, ...]:
    lines = () if room.settings.talk == "off" else room.talk
    return tuple(_said(room, line) for line in lines if line.identity in room.people)


def unsay(draft: Draft, identity: Identity) -> None:
    draft.set(talk=tuple(line for line in draft.room.talk if line.identity != identity))


def _line(identity: Identity, command: Say) -> Line:
    if command.phrase and command.text is None:
        return Line(identity, PHRASES[command.phrase], command.phrase)
    text = clean_text(command.text or "", MAX_LINE_LENGTH)
    if command.phrase or not text:
        raise Refusal("bad_message", "say takes either some text or a phrase.", cause="empty_line")
    return Line(identity, text, _PHRASE_OF.get(_gist(text)))


def _said(room: Room, line: Line) -> Said:
    person = room.people[line.identity]
    return Said(person.number, person.name, room.seat_of(line.identity), line.text, line.phrase)


def _check_talk_is_on(room: Room) -> None:
    if room.settings.talk == "off":
        raise Refusal("forbidden", "The host has turned table talk off.", cause="talk_off")
