import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { room } from "../../room/current";
import "./twin.css";

/** How many letters `name` begins with that another at the table begins with too. */
function lettersShared(name: string): number {
  const others = (room.value?.seats ?? []).filter((seat) => seat && seat.name !== name);
  const letters = [...name];
  const counts = others.map((seat) => {
    const theirs = [...(seat?.name ?? "")];
    return [...letters, null].findIndex((letter, at) => letter !== theirs[at]);
  });
  return Math.max(0, ...counts);
}

/** A name with too little room keeps the letters that tell it from the others: "Alex…ra". */
export function TwinName({ name }: { name: string }) {
  const element = useRef<HTMLElement>(null);
  // Letters that are drawn apart do not join up, so a name that fits stays in one piece.
  const [cut, setCut] = useState(false);
  const shared = lettersShared(name);
  useLayoutEffect(() => {
    const shown = element.current;
    if (!shown) return undefined;
    const watch = new ResizeObserver(() => shown.scrollWidth > shown.clientWidth && setCut(true));
    watch.observe(shown);
    return () => watch.disconnect();
  }, [name]);
  const letters = [...name];
  const at = Math.min(shared, letters.length - 2);
  return (
    <bdi ref={element} class={cut ? "plate-name apart" : "plate-name"} translate={false}>
      {cut
        ? [0, at, at + 2].map((from, part, all) => (
            <span key={part}>{letters.slice(from, all[part + 1]).join("")}</span>
          ))
        : name}
    </bdi>
  );
}
