import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { PRESETS, type Rules } from "../../protocol";
import type { Preset } from "../../types";
import { carriedTo, editable, edited, withJokers, withPower } from "./edits";
import { gamesInOrder } from "./games";
import { goal } from "./goal";
import { gameOf, houseRules, nameOf } from "./houseRules";
import { codeOf, readCode } from "./link";
import { changedOptions, OPTIONS, type Option } from "./options";
import { specialCards } from "./powerWords";
import { inForce } from "./sentences";

describe("house rules", () => {
  test("come along to another game, without the first game's own options", () => {
    const { game, cardsSetAside } = carriedTo("basic", gameOf("free_draw", { stack_twos: true }));
    expect(game.rules).toEqual({ ...PRESETS.basic, stack_twos: true, target: "by_seats" });
    expect(cardsSetAside).toBe(false);
  });

  test("leave changed cards behind if the other game has its own, and say so", () => {
    const from = gameOf("classic", { action_cards: true, multi_play: true });
    const { game, cardsSetAside } = carriedTo("mau_mau", from);
    expect(houseRules(game)).toEqual({ multi_play: true });
    expect(cardsSetAside).toBe(true);
  });

  test.each([null, 100, 300])("keep a length of %s through every game", (target) => {
    let game = gameOf("classic", { target });
    const inPoints = (preset: Preset) => ["winner", "penalty"].includes(PRESETS[preset].scoring);
    for (const preset of gamesInOrder().filter(inPoints)) {
      game = carriedTo(preset, game).game;
      expect(game.rules).toEqual({ ...PRESETS[preset], target });
    }
  });

  test.each([
    ["classic", null, "hundred_and_one", 101],
    ["hundred_and_one", 101, "classic", 100],
    ["classic", 300, "prsi", 10],
    ["classic", null, "prsi", null],
    ["prsi", 10, "tschau_sepp", 100],
  ] as const)("change the length where points differ: %s to %s", (from, target, to, expected) => {
    expect(carriedTo(to, gameOf(from, { target })).game.rules.target).toBe(expected);
  });

  test("keep their saved name at another length, but not under another rule or game", () => {
    const saved = { ...gameOf("mau_mau", { multi_play: true }), rules_name: "Oma" };
    expect(nameOf(edited(saved, { target: 300 }))).toBe("Oma");
    expect(nameOf(edited(saved, { hand_size: 6 }))).toBe("Mau-Mau, with house rules");
    expect(nameOf(carriedTo("classic", saved).game)).toBe("Classic");
  });

  test("are none once Classic’s cards are as they were", () => {
    const changed = edited(
      gameOf("classic"),
      withPower({ 8: { wild: true } }, "K", { does: "skip" }),
    );
    const restored = edited(changed, withPower(changed.rules.powers ?? {}, "K", {}));
    expect([nameOf(changed), nameOf(restored)]).toEqual(["Classic, with house rules", "Classic"]);
  });

  test("are none once a card is as it was", () => {
    const usual = PRESETS.mau_mau.powers ?? {};
    const changed = withPower(usual, "K", { does: "draw", cards: 3 }).powers ?? {};
    expect(houseRules(gameOf("mau_mau", withPower(changed, "K", { cards: 3 })))).toEqual({});
  });
});

describe("editing a card", () => {
  test("turns the options into a table, whose points follow the card's power", () => {
    const inForce = { 8: { wild: true, points: 50 }, J: { does: "skip" as const, points: 10 } };
    const table = editable({ ...PRESETS.classic, skip_rank: "J" }, inForce);
    expect(withPower(table, "8", { ...table[8], wild: false })).toMatchObject({ skip_rank: null });
    expect(withPower(table, "8", { ...table[8], wild: false }).powers).toEqual({
      J: { does: "skip" },
    });
  });

  test("can make one card plain, and let it follow its rank again", () => {
    const plain = withPower({ J: { wild: true } }, "JH", {}).powers ?? {};
    expect(plain).toEqual({ J: { wild: true }, JH: {} });
    expect(withPower(plain, "JH", null).powers).toEqual({ J: { wild: true } });
  });

  test("keeps a rank's exceptions, unless every card of it is one", () => {
    const skip = { does: "skip" } as const;
    expect(withPower({ QS: { does: "draw" } }, "Q", skip).powers).toHaveProperty("QS");
    const jacks = withPower(PRESETS.switch.powers ?? {}, "J", skip).powers ?? {};
    expect(Object.keys(jacks).filter((key) => key.startsWith("J"))).toEqual(["J"]);
  });

  test("drops the jokers' power with the jokers", () => {
    expect(Object.keys(withJokers(PRESETS.pesten, false).powers ?? {})).not.toContain("X");
  });
});

// A device's storage listens to the window as it loads.
vi.stubGlobal("addEventListener", () => undefined);
const { SavedRules } = await import("../../platform/device/savedRules");

describe("a link", () => {
  const rules: Partial<Rules> = { powers: { QS: { does: "draw", cards: 5 } }, target: null };
  const code = codeOf(gameOf("switch", rules), "Бабушка 👵 ???>>>");

  test.each(["", ".", ")", ").", "_", "*", "!", "%22", "%E2%80%8F", "-", "...", ",see"])(
    "survives %j on its end",
    (litter) => {
      expect(readCode(code + litter)).toEqual({
        name: "Бабушка 👵 ???>>>",
        preset: "switch",
        rules: { powers: rules.powers },
      });
    },
  );

  test("is not read when cut short, or from a newer release", () => {
    for (let length = 0; length < code.length; length++) {
      expect(readCode(code.slice(0, length))).toBeNull();
    }
    const newer = (...parts: unknown[]) => `${btoa(JSON.stringify(parts)).replaceAll("=", "")}.1`;
    expect(readCode(newer("", "classic", {}))).not.toBeNull();
    expect(readCode(newer("", "classic", { swap_hands: true }))).toBeNull();
    expect(readCode(newer("", "classic", { powers: { 7: { does: "steal" } } }))).toBeNull();
    expect(readCode(newer("", "macau", {}))).toBeNull();
  });

  test("of the first format has plain skips, as have rules that were saved then", () => {
    const halting: Partial<Rules> = { powers: { 8: { does: "skip", answer: "same" } } };
    const today = codeOf(gameOf("classic", halting));
    expect(readCode(today)?.rules).toEqual(halting);
    const plain = { powers: { 8: { does: "skip" } } };
    expect(readCode(today.replace(/2$/, "1"))?.rules).toEqual(plain);
    const saved = { name: "Oma", preset: "classic", rules: halting, at: 1 };
    const read = v.parse(SavedRules, [saved, { ...saved, format: 2 }]);
    expect(read.map(({ rules }) => rules)).toEqual([plain, halting]);
  });
});

describe("the words", () => {
  const rows = (rules: Rules, seats?: number) =>
    specialCards(rules, rules.powers ?? {}, seats).map(({ name, says }) => `${name}: ${says}`);

  test("group the cards that do the same, wild ones first", () => {
    expect(rows(PRESETS.pesten, 4)).toEqual([
      "Jacks: It need not match, and you name the next suit.",
      "Jokers: It need not match, and you name the next suit. The next player draws 5 cards. Any penalty card passes the penalty on.",
      "Aces: Play changes direction.",
      "Twos: The next player draws 2 cards. Any penalty card passes the penalty on.",
      "Sevens and kings: You play again.",
      "Eights: The next player misses a turn.",
    ]);
  });

  test("know that a reverse is a skip for two", () => {
    expect(rows(PRESETS.pesten, 2)).toContain("Aces and eights: The next player misses a turn.");
  });

  test("speak of levels and not of points in Countdown, whatever the target", () => {
    const rules = { ...PRESETS.short_countdown, target: 100 };
    const said = inForce(rules, rules.powers ?? {}, 4).join(" ");
    expect(said).toContain("Deal 4 cards each.");
    expect(said).not.toContain("points");
    expect(goal(rules, 4)).toBe("Countdown");
  });

  test("put each language's own game first, and leave none out", () => {
    const firsts = (["en", "de", "nl", "fr"] as const).map((spoken) => gamesInOrder(spoken)[0]);
    expect(firsts).toEqual(["classic", "mau_mau", "pesten", "huit_americain"]);
    expect(gamesInOrder("nl").toSorted()).toEqual(Object.keys(PRESETS).sort());
  });
});

test("every option has one control", () => {
  for (const option of Object.keys(PRESETS.classic).filter((each) => each !== "target")) {
    const changed = gameOf("classic", { [option]: option === "powers" ? {} : "changed" });
    expect(changedOptions(changed), option).toHaveLength(1);
  }
  const apart = (Object.keys(OPTIONS) as Option[]).filter((option) => !OPTIONS[option].group);
  expect(apart).toEqual(["powers", "target"]);
});
