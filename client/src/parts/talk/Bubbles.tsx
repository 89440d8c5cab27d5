import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { placeClear } from "../../platform/notices/place";
import type { Event } from "../../protocol";
import { useHearer } from "../../room/current";
import { classes } from "../controls/classes";
import { isHeard } from "./muting";
import { REACTIONS, wordsOf } from "./words";
import "./bubbles.css";

const SHOWN_MS = 3000;
const READING_MS_PER_CHARACTER = 40;
const MOST_SHOWN = 8;

interface Utterance {
  person: number;
  name: string;
  seat: number | null;
  words: string;
  sign?: string;
}

function utterance(event: Event): Utterance | undefined {
  if (event.e === "said") return { ...event, words: wordsOf(event) };
  if (event.e !== "reacted" || !(event.reaction in REACTIONS)) return;
  const [sign, words] = REACTIONS[event.reaction];
  return { ...event, person: event.person ?? -1, sign, words };
}

/** Beside the speaker's seat, or near the top for somebody with none. */
function Bubble({ seat, name, sign, words }: Utterance) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const place = document.querySelector(`[data-seat="${seat}"], [data-place="${seat}"]`);
    const box = place?.getBoundingClientRect();
    if (element.current) placeClear(element.current, box && box.x + box.width / 2, box?.bottom);
  }, []);
  return (
    <span ref={element} class={classes("talk-bubble", sign && "reaction")}>
      <span dir="auto">{sign ?? words}</span>
      <bdi>{name}</bdi>
    </span>
  );
}

/** Shows and speaks each line and reaction for a moment, one to a person. It takes no taps. */
export function Bubbles() {
  const shown = useSignal<(Utterance & { id: number })[]>([]);
  useHearer(() => {
    let heard = 0;
    return (_, news) => {
      for (const said of news.flatMap((event) => utterance(event) ?? [])) {
        if (!isHeard(said.person)) continue;
        const { name, words, sign } = said;
        const fresh = { ...said, id: heard++ };
        const others = shown.value.filter(({ person }) => person !== said.person);
        shown.value = [...others, fresh].slice(-MOST_SHOWN);
        setTimeout(
          () => (shown.value = shown.value.filter((each) => each !== fresh)),
          SHOWN_MS + (sign ? 0 : words.length * READING_MS_PER_CHARACTER),
        );
        announce(t("{name}: {words}", { name, words }));
      }
    };
  });
  return (
    <span class="talk-bubbles" aria-hidden="true">
      {shown.value.map(({ id, ...said }) => (
        <Bubble key={id} {...said} />
      ))}
    </span>
  );
}
