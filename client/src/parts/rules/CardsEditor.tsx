import { useEffect, useRef, useState } from "preact/hooks";
import { capital, formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Power, Rules } from "../../protocol";
import { isJoker, RANKS, rankOf, SUITS } from "../cards/cards";
import { cardCount } from "../cards/names";
import { powerOf } from "../cards/powers";
import { Button } from "../controls/Button";
import { Choice, Select, Toggle } from "../controls/fields";
import { editable, type PowerMap, withJokers, withPower } from "./houseRules";
import { OPTIONS, range } from "./options";
import { EFFECTS, keyName, powerInWords, WILD_WORDS } from "./powerWords";
import { SpecialCards, Tile } from "./SpecialCards";

const SHORT_PACK = "A789TJQK";
const POINTS = [0, 1, 2, 3, 4, 5, 10, 11, 15, 20, 25, 30, 40, 50, 100];

interface Props {
  rules: Rules;
  /** The table in force. */
  powers: PowerMap;
  seats: number;
  onChange: (part: Partial<Rules>) => void;
}

/** Tap a rank, or then one card of it, and choose what it does. */
export function CardsEditor({ rules, powers, seats, onChange }: Props) {
  const [tapped, setTapped] = useState<string | null>(null);
  const grid = useRef<HTMLDivElement>(null);
  const ranks = [...(rules.pack === 32 ? SHORT_PACK : RANKS), ...(rules.jokers ? "X" : "")];
  const rank = ranks.find((each) => each === tapped?.charAt(0));
  useEffect(() => {
    if (rank) grid.current?.scrollIntoView({ block: "start" });
  }, [rank]);

  const table = editable(rules, powers);
  const cardButton = (key: string, pressed: boolean, onClick: () => void) => (
    <button key={key} type="button" aria-pressed={pressed} onClick={onClick}>
      <Tile of={key} power={powerOf(key, powers)} />
      <span class="spoken">
        {capital(keyName(key))}: {powerInWords(powerOf(key, powers), seats)}
      </span>
    </button>
  );
  function done() {
    grid.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    setTapped(null);
  }
  return (
    <>
      <div>
        <h3>{OPTIONS.powers.label}</h3>
        <p class="muted">{t("Tap a card to choose what it does.")}</p>
      </div>
      <div ref={grid} class="rank-grid">
        {ranks.map((each) =>
          cardButton(each, each === rank, () => setTapped(each === rank ? null : each)),
        )}
      </div>
      {rank && tapped && (
        <section class="power-panel stack" aria-label={capital(keyName(tapped))}>
          <div>
            <h3>{capital(keyName(tapped))}</h3>
            <p class="muted">{t("Change them all, or tap just one.")}</p>
          </div>
          <div class="rank-grid">
            {[rank, ...(rank === "X" ? ["R", "B"] : SUITS).map((suit) => rank + suit)].map((key) =>
              cardButton(key, key === tapped, () => setTapped(key)),
            )}
          </div>
          <PowerFields
            power={powerOf(tapped, table)}
            // Jokers are always wild, and in Countdown only a seat's level makes anything else so.
            choosesWild={!isJoker(tapped) && !rules.countdown}
            hasPoints={!rules.countdown}
            onChange={(power) => onChange(withPower(table, tapped, power))}
          />
          <div class="row">
            <Button kind="primary" onClick={done}>
              {t("OK")}
            </Button>
            {tapped !== rankOf(tapped) && tapped in table && (
              <Button onClick={() => onChange(withPower(table, tapped, null))}>
                {t("Same as the rest of its rank")}
              </Button>
            )}
          </div>
        </section>
      )}
      <SpecialCards rules={rules} powers={powers} seats={seats} />
      <Toggle
        label={OPTIONS.jokers.label}
        detail={OPTIONS.jokers.detail}
        value={rules.jokers}
        onChange={(on) => onChange(withJokers(rules, on))}
      />
    </>
  );
}

interface FieldsProps {
  power: Power;
  choosesWild: boolean;
  hasPoints: boolean;
  onChange: (power: Power) => void;
}

function PowerFields({ power, choosesWild, hasPoints, onChange }: FieldsProps) {
  const { wild = false, does = null, cards = 2, answer = "none", points = null } = power;
  const change = (part: Power) => onChange({ ...power, ...part });
  const worths = [...new Set([...POINTS, points ?? 0])].sort((a, b) => a - b);
  return (
    <>
      {choosesWild && (
        <Toggle
          label={WILD_WORDS.label}
          detail={WILD_WORDS.says}
          value={wild}
          onChange={(wild) => change({ wild })}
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
          onChange={(does) => change({ does })}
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
              { value: "same", label: t("With the same rank") },
              { value: "any", label: t("With any penalty card") },
            ]}
            onChange={(answer) => change({ answer })}
          />
        </>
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
