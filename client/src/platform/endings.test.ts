import { expect, test } from "vitest";
import { withoutEndings } from "./endings";

test.each([".", ")", ").", "%22", "*", "_", "--", "%20see%20you", "。", "%E2%80%8B", "|link", "%"])(
  "a link survives %s on its end",
  (ending) => {
    expect(withoutEndings(`move=ABCD-2345${ending}`).get("move")).toBe("ABCD-2345");
    expect(withoutEndings(`?from=a.b&date=2026-10-01${ending}`).get("date")).toBe("2026-10-01");
    expect(withoutEndings(`?daily${ending}`).has("daily")).toBe(true);
  },
);
