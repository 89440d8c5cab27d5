import { useState } from "preact/hooks";
import { capital, formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Power, Rules } from "../../protocol";
import { isJoker, RANKS, SUITS } from "../cards/cards";
import { deckFor } from "../cards/deck";
import { cardCount } from "../cards/names";
import { powerOf, WILD } from "../cards/powers";
import { Button } from "../controls/Button";
import { Choice, Select, Toggle } from "../controls/fields";
import { InnerSheet } from "../controls/Step";
import type { Checked, Plan } from "./checking";
import { editable, withPower } from "./edits";
import { lowestWins } from "./goal";
import type { PowerMap } from "./houseRules";
import { OPTIONS, range } from "./options";
import { EFFECTS, keyName, LAST_RESORT, powerInWords, WILD_WORDS } from "./powerWords";
import { RulesProblem } from "./RulesProblem";
import { Tile } from "./SpecialCards";

const RANKS_IN = { 32: "A789TJQK", 36: "A6789TJQK", 52: RANKS, 108: "TA23456789JQK" };
const BONUSES = [10, 20, 25, 30, 40, 50, 100];
const POINTS = [0, 1, 2, 3, 4, 5, 10, 11, 15, 20, 25, 30, 40, 50, 100];

/** The ranks of the pack. Tap one, or then one card of it, and choose what it does. */
export function CardsEditor({ checked }: { checked: Checked }) {
  const [tapped, setTapped] = useState<string | null>(null);
  const { plan, powers } = checked;
  if (powers instanceof Error) {
    return (
      <p class="rules-note" role="alert">
        {powers.message}
        <Button onClick={checked.askAgain}>{t("Try again")}</Button>
      </p>
    );
  }
  const { pack, jokers } = plan.rules;
  const ranks = [...RANKS_IN[pack], ...(jokers || pack === 108 ? "X" : "")];
  const deck = deckFor(plan.rules, powers);
  return (
    <div>
      <h3>{OPTIONS.powers.label}</h3>
      <p class="muted">{t("Tap a card to choose what it does.")}</p>
      <Tiles keys={ranks} powers={powers} plan={plan} onTap={setTapped} />
      {tapped && powers && (
        <InnerSheet title={capital(keyName(tapped, deck))} onClose={() => setTapped(null)}>
          <CardEditor checked={checked} powers={powers} tapped={tapped} onTap={setTapped} />
        </InnerSheet>
      )}
    </div>
  );
}

interface TilesProps {
  keys: string[];
  powers: PowerMap | null;
  plan: Plan;
  pressed?: string;
  onTap: (key: string) => void;
}

function Tiles({ keys, powers, plan: { rules, seats }, pressed, onTap }: TilesProps) {
  // Where both jokers have an entry, the table has none for their rank.
  const shown = (key: string) => ({ ...powerOf(key, powers), ...(isJoker(key) && WILD) });
  const deck = deckFor(rules, powers);
  return (
    <div class="rank-grid" style={{ "--across": keys.length > 5 ? Math.ceil(keys.length / 2) : 5 }}>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          aria-pressed={pressed ? key === pressed : undefined}
          onClick={() => onTap(key)}
        >
          <Tile of={key} power={shown(key)} deck={deck} />
          <span class="spoken">
            {capital(keyName(key, deck))}: {powers && powerInWords(key, rules, powers, seats)}
          </span>
        </button>
      ))}
    </div>
  );
}

interface CardProps {
  checked: Checked;
  /** The table in force. */
  powers: PowerMap;
  tapped: string;
  onTap: (key: string) => void;
}

function CardEditor({ checked, powers, tapped, onTap }: CardProps) {
  const { rules } = checked.plan;
  const rank = tapped.charAt(0);
  const cards = (rank === "X" ? ["R", "B"] : SUITS).map((suit) => rank + suit);
  const table = editable(rules, powers);
  const give = (power: Power | null) => checked.changeRules(withPower(table, tapped, power));
  return (
    <>
      <div>
        <p class="muted">{t("Change them all, or tap just one.")}</p>
        <Tiles
          keys={[rank, ...cards]}
          powers={powers}
          plan={checked.plan}
          pressed={tapped}
          onTap={onTap}
        />
      </div>
      <PowerFields
        power={powerOf(tapped, table)}
        rules={rules}
        joker={isJoker(tapped)}
        onChange={give}
      />
      {tapped !== rank && tapped in table && (
        <Button onClick={() => give(null)}>
          {deckFor(rules).says?.restOfRank ?? t("Same as the rest of its rank")}
        </Button>
      )}
      <RulesProblem checked={checked} />
    </>
  );
}

interface FieldsProps {
  power: Power;
  rules: Rules;
  joker: boolean;
  onChange: (power: Power) => void;
}

function PowerFields({ power, rules, joker, onChange }: FieldsProps) {
  // Jokers are always wild, and in Countdown only a seat's level makes anything else so.
  const [choosesWild, hasPoints] = [!joker && !rules.countdown, !rules.countdown];
  const { says } = deckFor(rules);
  const sameRank = says?.sameRank ?? t("With the same rank");
  const bonus = power.bonus ?? 0;
  const { wild = false, does = null, cards = 2, answer = "none", points = null } = power;
  const change = (part: Power) => onChange({ ...power, ...part });
  const worths = [...new Set([...POINTS, points ?? 0])].sort((a, b) => a - b);
  return (
    <>
      {choosesWild && (
        <Toggle
          label={WILD_WORDS.label}
          detail={says?.wildIfAllowed ?? WILD_WORDS.says}
          value={wild}
          onChange={(wild) => change({ wild, last_resort: false })}
        />
      )}
      {(joker || (wild && choosesWild)) && (
        <Toggle
          label={LAST_RESORT.label}
          detail={says?.lastResort ?? LAST_RESORT.says}
          value={!!power.last_resort}
          onChange={(last_resort) => change({ last_resort })}
        />
      )}
      <div class="effects">
        <Choice
          label={t("What it does")}
          value={does}
          options={[
            { value: null, label: wild ? t("Nothing more") : t("Nothing special") },
            ...Object.entries(EFFECTS).map(([value, { label }]) => ({
              value: value as keyof typeof EFFECTS,
              label,
            })),
          ]}
          onChange={(does) => change({ does, answer: "none" })}
        />
      </div>
      {does === "draw" && (
        <>
          <Select
            label={t("How many")}
            value={cards}
            options={range(1, 10).map((value) => ({ value, label: cardCount(value) }))}
            onChange={(cards) => change({ cards })}
          />
          <Select<typeof answer>
            label={t("Can it be passed on?")}
            value={answer}
            options={[
              { value: "none", label: t("No") },
              { value: "same", label: sameRank },
              { value: "any", label: t("With any penalty card") },
            ]}
            onChange={(answer) => change({ answer })}
          />
        </>
      )}
      {does === "skip" && (
        <Toggle
          label={t("Can it be passed on?")}
          detail={sameRank}
          value={answer === "same"}
          onChange={(passes) => change({ answer: passes ? "same" : "none" })}
        />
      )}
      {hasPoints && lowestWins(rules) && does !== "cover" && (
        <Select
          label={t("Bonus for going out on it")}
          value={bonus}
          options={[...new Set([0, ...BONUSES, bonus])].map((value) => ({
            value,
            label: formatNumber(value && -value),
          }))}
          onChange={(bonus) => change({ bonus })}
        />
      )}
      {hasPoints && (
        <Select
          label={t("Points in a hand")}
          value={points}
          options={[
            { value: null, label: t("As usual") },
            ...worths.map((value) => ({ value, label: formatNumber(value) })),
          ]}
          onChange={(points) => change({ points })}
        />
      )}
    </>
  );
}
