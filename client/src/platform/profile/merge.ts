// One value from this device's and the server's, given what both held when they last agreed.

export const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

type Fields = Record<string, unknown>;

const isMap = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export interface Sides<T = unknown> {
  agreed: T;
  here: T;
  there: T;
  /** Whose value stands where both have changed the same thing. */
  winner: "here" | "there";
}

/** While two sides differ in one of these fields, those listed make sense only beside their own. */
const GOES_WITH: Record<string, string[]> = {
  preset: ["rules", "rules_name"],
  powers: ["action_cards", "stack_twos", "skip_rank", "pack", "jokers"],
};

export const eachSide = <From, To>(sides: Sides<From>, make: (side: From) => To): Sides<To> => ({
  agreed: make(sides.agreed),
  here: make(sides.here),
  there: make(sides.there),
  winner: sides.winner,
});

/** A list keeps what either added, and a map what either changed, however deep. */
export function merged(sides: Sides): unknown {
  const { here, there } = sides;
  if (Array.isArray(here) && Array.isArray(there)) return mergedList(sides.agreed, here, there);
  if (!isMap(here) || !isMap(there)) return eitherSide(sides);
  return mergedMap(eachSide(sides, (side) => (isMap(side) ? side : {})));
}

function eitherSide<T>({ agreed, here, there, winner }: Sides<T>): T {
  if (same(there, agreed)) return here;
  if (same(here, agreed)) return there;
  return winner === "here" ? here : there;
}

function mergedList(agreed: unknown, here: unknown[], there: unknown[]): unknown[] {
  if (same(there, agreed)) return here;
  const has = (list: unknown, item: unknown) =>
    Array.isArray(list) && list.some((each) => same(each, item));
  const kept = there.filter((item) => has(here, item) || !has(agreed, item));
  return [...kept, ...here.filter((item) => !has(there, item) && !has(agreed, item))];
}

function mergedMap(sides: Sides<Fields>): Fields {
  const both: Fields = {};
  for (const key of Object.keys({ ...sides.there, ...sides.here })) {
    both[key] = merged(eachSide(sides, (side) => side[key]));
  }
  for (const [leader, followers] of Object.entries(GOES_WITH)) {
    const { agreed, here, there } = eachSide(sides, (side) => side[leader]);
    if (same(here, there) || [agreed, here, there].every(isMap)) continue;
    const chosen = eitherSide({ ...sides, agreed, here, there }) === here ? "here" : "there";
    for (const key of [leader, ...followers]) both[key] = sides[chosen][key];
  }
  return Object.fromEntries(Object.entries(both).filter(([, value]) => value !== undefined));
}
