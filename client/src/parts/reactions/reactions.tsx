import { useSignal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../../platform/device/stored";
import { announce } from "../../platform/notices/notices";
import type { Reacted } from "../../protocol";
import { send, useHearer } from "../../room/current";
import { closeAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { Toggle } from "../controls/fields";
import { Sheet } from "../controls/Sheet";
import "./reactions.css";

type Reaction = Reacted["reaction"];

const REACTIONS: Record<Reaction, [sign: string, words: string]> = {
  clap: ["👏", "Well played"],
  laugh: ["😂", "Ha ha"],
  wow: ["😮", "Wow"],
  oops: ["🙈", "Oops"],
  think: ["🤔", "Hmm"],
  heart: ["❤️", "Love it"],
};
const SHOWN_MS = 3000;
const MOST_SHOWN = 8;
const WATCHERS_SPOTS = 4;

export const muted = stored("mute-reactions", v.boolean(), false);

export function ReactionSheet() {
  function react(reaction: Reaction) {
    closeAside();
    send({ t: "react", reaction });
  }
  return (
    <Sheet title="React" onClose={closeAside}>
      <div class="reaction-choices">
        {Object.entries(REACTIONS).map(([reaction, [sign, words]]) => (
          <Button key={reaction} onClick={() => react(reaction as Reaction)}>
            <span aria-hidden="true">{sign}</span>
            {words}
          </Button>
        ))}
      </div>
      <Toggle
        label="Mute reactions"
        detail="None are shown on this device."
        value={muted.value}
        onChange={(on) => (muted.value = on)}
      />
    </Sheet>
  );
}

interface Shown {
  id: number;
  name: string;
  sign: string;
  spot: { "--x": string; "--y": string };
}

/** Over the sender's seat. Watchers have none, and take turns along the foot of the screen. */
function spotFor(seat: number | null, id: number): Shown["spot"] {
  const box = document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  return box
    ? { "--x": `${box.x + box.width / 2}px`, "--y": `${box.y + box.height / 2}px` }
    : { "--x": `${20 * (1 + (id % WATCHERS_SPOTS))}vw`, "--y": "100vh" };
}

/** Shows and speaks each reaction for a moment, one to a person. It takes no taps. */
export function Reactions() {
  const shown = useSignal<Shown[]>([]);
  useHearer(() => {
    let heard = 0;
    return (_, news) => {
      for (const event of muted.value ? [] : news) {
        if (event.e !== "reacted" || !(event.reaction in REACTIONS)) continue;
        const [sign, words] = REACTIONS[event.reaction];
        const id = heard++;
        const fresh = { id, name: event.name, sign, spot: spotFor(event.seat, id) };
        const others = shown.value.filter(({ name }) => name !== event.name);
        shown.value = [...others, fresh].slice(-MOST_SHOWN);
        setTimeout(() => (shown.value = shown.value.filter((each) => each !== fresh)), SHOWN_MS);
        announce(`${event.name}: ${words}`);
      }
    };
  });
  return (
    <span class="reactions" aria-hidden="true">
      {shown.value.map(({ id, name, sign, spot }) => (
        <span key={id} class="reaction" style={spot}>
          <span>{sign}</span>
          <bdi>{name}</bdi>
        </span>
      ))}
    </span>
  );
}
