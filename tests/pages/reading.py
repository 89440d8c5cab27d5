"""How to play for some rules, as a reader takes it in: its sentences, its rows and its pictures."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from msgspec import to_builtins

from crazy_eights.game.cards import RANKS, SUIT_NAMES
from crazy_eights.game.summary import summary

# Where the machine has none, make puts one beside Python.
NODE = shutil.which("node", path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
RANK_NAMES = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
RULE_CHAPTERS = ("idea", "set-up", "special-cards", "drawing", "scoring")
KEYS = {"jokers": "X", "red joker": "XR", "black joker": "XB", "the rank of your level": "level"}
for rank, name in zip(RANKS, RANK_NAMES, strict=True):
    KEYS["sixes" if rank == "6" else f"{name}s"] = rank
    KEYS |= {f"{name} of {suit_name}": rank + suit for suit, suit_name in SUIT_NAMES.items()}


def pages_for(all_rules, seats):
    subjects = [
        {"preset": "classic", "title": "Ours"} | to_builtins(summary(rules, seats))
        for rules in all_rules
    ]
    script = Path(__file__).with_name("render.js")
    written = subprocess.check_output([NODE, script], input=json.dumps(subjects), text=True)
    return [Page(html) for html in json.loads(written)]


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def sentences_in(text):
    return [each for each in re.split(r"(?<=[.?]) ", text) if each]


class Page:
    """`lines` are true of the game, and `rows[key]` of a rank or a card."""

    def __init__(self, html):
        root = ElementTree.fromstring(html)
        self.lines, self.rows, self.pictures, self.worths = [], {}, [], []
        for chapter in (root.find(f".//section[@id='{name}']") for name in RULE_CHAPTERS):
            rows = chapter.findall(".//ul[@class='special-cards']/li")
            for row in rows:
                names = row.find("p/b")
                for name in re.split(r",? and |, ", names.text.lower()):
                    self.rows[KEYS[name]] = sentences_in(names.tail.strip())
            texts = chapter.findall("p") + chapter.findall("ol/li/p") + chapter.findall("ul/li")
            self.lines += [
                s for each in texts if each not in rows for s in sentences_in(text_of(each))
            ]
            self.pictures += map(self._picture, chapter.findall(".//svg[@aria-hidden='false']"))
            for figure in chapter.findall(".//figure"):
                card, _, _ = self._picture(figure.find(".//svg"))
                self.worths.append((card, int(figure.find("figcaption/b").text)))

    @staticmethod
    def _picture(svg):
        """The card, whether it is tinted as wild, and its badge."""
        badge = svg.find(".//g[@data-power]")
        does = None if badge is None else badge.get("data-power")
        return KEYS[svg.get("aria-label")], "wild" in svg.get("class").split(), does

    def says(self, start):
        return any(line.startswith(start) for line in self.lines)

    def about(self, card, level=None):
        """The sentences for a card: those of its own row, or else its rank's."""
        row = self.rows.get(card, self.rows.get(card[0], []))
        if level and card[0] == RANKS[level - 1]:
            alone = "It has no other power for you." in self.rows["level"]
            return self.rows["level"] + ([] if alone else row)
        return row
