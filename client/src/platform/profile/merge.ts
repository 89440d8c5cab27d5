export const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * One value from this device's and the server's, given what both held when they last agreed.
 * A list keeps what either added, and a map what either changed. Otherwise a change here wins,
 * unless the two have never agreed: then the profile is older than this device's part in it.
 */
export function merged(agreed: unknown, here: unknown, there: unknown): unknown {
  if (there === undefined || same(there, agreed)) return here ?? there;
  if (here === undefined || same(here, agreed)) return there;
  if (Array.isArray(here) && Array.isArray(there)) {
    const has = (list: unknown, item: unknown) =>
      Array.isArray(list) && list.some((each) => same(each, item));
    const kept = there.filter((item) => has(here, item) || !has(agreed, item));
    return [...kept, ...here.filter((item) => !has(there, item) && !has(agreed, item))];
  }
  if (agreed === undefined) return there;
  if (isMap(agreed) && isMap(here) && isMap(there)) {
    const changed = Object.entries(here).filter(([key, value]) => !same(value, agreed[key]));
    return { ...there, ...Object.fromEntries(changed) };
  }
  return here;
}
