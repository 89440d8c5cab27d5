import { signal } from "@preact/signals";
import { PORTRAITS, type Portrait } from "./portraits";

interface Props {
  seat: number;
  player: { name?: string | null; bot?: string | null; face?: string | null };
}

const people = signal(new Map<string, Portrait>());

/** People's faces are fetched when the first is met. Until then, or if that fails, an initial. */
function chosen(face: string): Portrait | undefined {
  if (!people.value.size) {
    import("./people").then(
      ({ PEOPLE }) => {
        if (!people.peek().size) people.value = new Map(Object.entries(PEOPLE));
      },
      () => {},
    );
  }
  return people.value.get(face);
}

/** A bot is an animal, so that nobody takes it for a person. */
export function Face({ seat, player: { name, bot, face } }: Props) {
  const portrait = bot ? PORTRAITS.get(name ?? "") : face && chosen(face);
  const [hue, shapes] = portrait || [170 + seat * 137];
  return (
    <span class="face" aria-hidden="true" style={{ "--hue": hue }}>
      {shapes ? (
        <svg viewBox="-24 -23 48 48" aria-hidden="true">
          {shapes.map(([fill, path]) => (
            <g key={path} fill={fill}>
              <path d={path} />
              <path d={path} transform="scale(-1 1)" />
            </g>
          ))}
        </svg>
      ) : (
        [...(name ?? "")][0]?.toUpperCase()
      )}
    </span>
  );
}
