import "./code.css";

/** A code in two halves, to be read out across a room. A screen reader spells it. */
export function Code({ code }: { code: string }) {
  const half = code.length / 2;
  return (
    <p class="code" role="img" aria-label={`Code ${[...code].join(" ")}`} translate={false}>
      <span>{code.slice(0, half)}</span>
      <span>{code.slice(half)}</span>
    </p>
  );
}
