import { classes } from "./classes";
import { BACK, NEXT } from "./icons";

/** A line drawing on a 24-unit grid, such as one of icons.ts. */
export function Icon({ path }: { path: string }) {
  const followsText = path === BACK || path === NEXT;
  return (
    <svg
      class={classes("icon", followsText && "follows-text")}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
