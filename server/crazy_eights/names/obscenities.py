"""The words that strangers are not shown, from the glin-profanity and better-profanity packages.

The words that are named here are model-labelled.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from crazy_eights.names.disguises import in_latin, words_of
from crazy_eights.names.real_names import real_names

_LANGUAGES = ("english", "german", "dutch", "french", "spanish", "portuguese", "russian", "arabic")
# Listed in one language, but a name or an everyday word in that one or another.
_INNOCENT = """
    amador anita aranha ariano balen bekken bitte bosser bs burro butt cerveja comer con concha
    consolo del dick griet hol inferno johny kimme lolita mama martillo mf mufti nayak nek nicht
    paal pau péter pik pinto pot rosette schatje sharma shota trio veuve xx جاد
    asanchez bestial cowgirl dink dong doofus dopey drunk duche dummy dyke enlargement facial fat
    flange foobar freex frigg frigga gae gai gay gays gey god hebe hell hemp herp hiv hoar homey
    hooch hookah hooker hoor hooter hore hump jerk kill klan knob kraut kummer lech lesbians lez
    lmao lmfao loin loins lust mams massa murder nad napalm nappy nimrod ninny nob omg opium oral
    organ paddy pasty pawn pcp pecker pee peyote playboy pms pollock potty prig prude punky puss
    queer racy reefer reich revue rum rump ruski sandbar screw seaman sissy slope sniper snuff
    souse spac spunk steamy strip stroke stupid teste thrust thug tinkle toke toots tramp tush ugly
    unwed uzi virgin vixen vodka vulgar wad wang weed weiner weirdo wench whiz woody
"""
# Missing from the lists.
_ALSO = """
    missgeburt mistkerl miststück nutten spast spasti wixer wixxer
    kanker kankerhoer tering tyfus
    bougnoule fdp niquer ntm pétasse tafiole youpin
    cabrona chingada chingar cojones culero gilipolla joder mamahuevo mamón malparida malparido
    panocha pendeja pendejo polla putita puto sudaca zorra
    arrombada arrombado buceta cuzão otário piroca punheta putinha vadia viado xoxota
    blyat suka сука суки сучка тварь чмо
"""
# No ordinary name has one of these inside it, so they need not stand alone.
_ANYWHERE = """
    asshole bitch cocksuck dickhead faggot fuck hitler motherf nigger wanker
    arschloch fotze hurensohn klootzak connard gilipoll hijodeput caralh
    бляд блят гандон долбоеб долбоёб ебан ёбан заеб залуп мудак мудил пидар пидор пизд уебок уёбок
    хуеплёт хуёв хуйн шлюх
"""


@cache
def anywhere() -> re.Pattern[str]:
    return re.compile("|".join(form for stem in _ANYWHERE.split() for form in _forms(stem)))


@cache
def listed() -> frozenset[str]:
    """Words and phrases, in small letters."""
    from glin_profanity.data.dictionary import dictionary

    words = {entry for language in _LANGUAGES for entry in dictionary.get_words(language)}
    sure = _plain(words | set(_ALSO.split()))
    # This list is looser, and a plural may be a surname, so there a real name always wins.
    more = (files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8")
    loose = _plain(set(more.splitlines())) | {f"{word}s" for word in sure if len(word) > 3}
    entries = sure | {entry for entry in loose if not real_names().has(in_latin(entry))}
    return frozenset(form for entry in entries for form in _forms(entry))


def _plain(entries: set[str]) -> set[str]:
    # An entry such as "a$$" is a disguise, and without its signs would be an innocent "a".
    plain = (entry for entry in entries if not re.search(r"[\d$@*!&+]", entry))
    return {" ".join(words_of(entry)) for entry in plain} - set(_INNOCENT.split())


def _forms(entry: str) -> Iterator[str]:
    """A Cyrillic word is also found with some of its letters swapped for Latin ones."""
    yield entry
    if re.match("[\u0400-\u04ff]", entry):
        yield in_latin(entry)
