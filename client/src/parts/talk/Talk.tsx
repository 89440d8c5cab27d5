import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/words";
import type { Command, RoomView } from "../../protocol";
import { room, send, talk } from "../../room/current";
import type { Move } from "../../types";
import { showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { SMILE } from "../controls/companyIcons";
import { CLOSE, NEXT } from "../controls/icons";
import { Bubbles } from "./Bubbles";
import { isHeard } from "./muting";
import { PeopleSheet, useMeeting } from "./PeopleSheet";
import { PHRASES, type Phrase, REACTIONS, type Reaction, wordsOf } from "./words";
import "./talk.css";

const MOST_CHARACTERS = 200;
/** Where the panel has a column of its own, as in talk.css. */
const WIDE = "(width >= 1100px) and (height >= 600px)";

/** The button that opens the panel, the panel, and the bubbles. */
export function Talk() {
  const open = useSignal(false);
  const holder = useRef<HTMLSpanElement>(null);
  useMeeting();
  function close() {
    open.value = false;
    holder.current?.querySelector("button")?.focus();
  }
  return (
    <span ref={holder} class="talk">
      <Button
        icon={SMILE}
        aria-label={t("React or say something")}
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      />
      {open.value && room.value && <Panel room={room.value} onClose={close} />}
      <Bubbles />
    </span>
  );
}

/** It is not modal, and ends above the hand, so the game can be played with it open. */
function Panel({ room, onClose }: { room: RoomView; onClose: () => void }) {
  const panel = useRef<HTMLElement>(null);
  const voice = room.voice ?? "text";
  useLayoutEffect(() => {
    function fit() {
      const hand = document.querySelector(".hand")?.getBoundingClientRect();
      panel.current?.style.setProperty("--floor", hand ? `${hand.top}px` : "100dvh");
    }
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  function utter(command: Exclude<Command, Move>) {
    send(command);
    if (!matchMedia(WIDE).matches) onClose();
  }
  function onKey(press: KeyboardEvent) {
    press.stopPropagation(); // The table's shortcuts are letters.
    if (press.key === "Escape") onClose();
  }
  return (
    <section ref={panel} class="talk-panel paper" aria-label={t("Table talk")} onKeyDown={onKey}>
      <div class="talk-head">
        <Button kind="quiet" onClick={() => showAside(<PeopleSheet />)}>
          {t("Mute, block or report")}
        </Button>
        <Button kind="quiet" icon={CLOSE} aria-label={t("Close")} onClick={onClose} />
      </div>
      <Lines />
      {voice === "nothing" && <p class="muted">{t("The host has turned table talk off.")}</p>}
      {voice === "reactions" && <p class="muted">{t("Watchers can talk between rounds.")}</p>}
      {voice === "text" && <Typing />}
      {voice !== "nothing" && (
        <div class="talk-reactions">
          {Object.entries(REACTIONS).map(([reaction, [sign, words]]) => (
            <Button
              key={reaction}
              kind="quiet"
              aria-label={words}
              title={words}
              onClick={() => utter({ t: "react", reaction: reaction as Reaction })}
            >
              {sign}
            </Button>
          ))}
        </div>
      )}
      {(voice === "phrases" || voice === "text") && (
        <div class="talk-phrases">
          {Object.entries(PHRASES).map(([phrase, words]) => (
            <Button key={phrase} onClick={() => utter({ t: "say", phrase: phrase as Phrase })}>
              {words}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

function Lines() {
  const list = useRef<HTMLOListElement>(null);
  const lines = talk.value.filter(({ person }) => isHeard(person));
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [talk.value]);
  if (!lines.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <ol ref={list} class="talk-lines" aria-label={t("What was said")} tabIndex={0}>
      {lines.map((line, at) => (
        <li key={at}>
          <b>
            <bdi>{line.name}</bdi>
          </b>{" "}
          <bdi>{wordsOf(line)}</bdi>
        </li>
      ))}
    </ol>
  );
}

function Typing() {
  const text = useSignal("");
  const sent = useRef<string | null>(null);
  // What was typed stays until the table has it, as the server may refuse it.
  useLayoutEffect(() => {
    if (talk.value.at(-1)?.person !== room.value?.person) return;
    if (sent.current === text.value) text.value = "";
    sent.current = null;
  }, [talk.value]);
  function submit(event: Event) {
    event.preventDefault();
    if (!text.value.trim()) return;
    sent.current = text.value;
    send({ t: "say", text: text.value });
  }
  return (
    <form class="talk-typing" onSubmit={submit}>
      <input
        class="input"
        dir="auto"
        aria-label={t("Say something")}
        placeholder={t("Say something")}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MOST_CHARACTERS}
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      <Button type="submit" kind="primary" icon={NEXT} aria-label={t("Send")} />
    </form>
  );
}
