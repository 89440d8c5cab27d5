import { useSignal } from "@preact/signals";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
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

interface Bubble extends Utterance {
  id: number;
  spot: Record<string, string>;
}

function utterance(event: Event): Utterance | undefined {
  if (event.e === "said") return { ...event, words: wordsOf(event) };
  if (event.e !== "reacted" || !(event.reaction in REACTIONS)) return;
  const [sign, words] = REACTIONS[event.reaction];
  return { ...event, person: event.person ?? -1, sign, words };
}

/** Over the speaker's seat, or along the top for somebody with none. Never over the hand. */
function spotFor(seat: number | null, id: number): Bubble["spot"] {
  const place = document.querySelector(`[data-seat="${seat}"], [data-place="${seat}"]`);
  const box = place?.getBoundingClientRect();
  const hand = document.querySelector(".hand")?.getBoundingClientRect();
  return {
    "--x": box ? `${box.x + box.width / 2}px` : `${25 * (1 + (id % 3))}vw`,
    "--y": box ? `${box.y + box.height / 2}px` : "0px",
    "--floor": hand ? `${hand.top}px` : "100dvh",
  };
}

/** Shows and speaks each line and reaction for a moment, one to a person. It takes no taps. */
export function Bubbles() {
  const shown = useSignal<Bubble[]>([]);
  useHearer(() => {
    let heard = 0;
    return (_, news) => {
      for (const said of news.flatMap((event) => utterance(event) ?? [])) {
        if (!isHeard(said.person)) continue;
        const { name, words, sign } = said;
        const fresh = { ...said, id: heard, spot: spotFor(said.seat, heard++) };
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
      {shown.value.map(({ id, name, sign, words, spot }) => (
        <span key={id} class={classes("talk-bubble", sign && "reaction")} style={spot}>
          <span dir="auto">{sign ?? words}</span>
          <bdi>{name}</bdi>
        </span>
      ))}
    </span>
  );
}
