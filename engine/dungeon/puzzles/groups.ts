/**
 * Reasons with groups of tiles, by one rule: take from a clue what some earlier groups must or can
 * give it, and what is left says something about the rest of its tiles.
 */
import { type Bound, effortOf, type Fact } from "./fact.ts";
import { type Clue, sizeOf, type Tiles, unionOf } from "./position.ts";

/** Nobody would follow a proof that takes more work than this. */
export const MAX_EFFORT = 9;

/** The most groups that one step takes from a number, and from the count. */
const MAX_GROUPS = { number: 2, count: 4 };

/** The extra effort of a group that a clue touches only in part, and of each group after the first. */
const EXTRA = { overlap: 0.4, group: 0.3 };

type Limit = Exclude<Bound, "exactly">;

function isSettled({ tiles, monsters }: Fact): boolean {
  return monsters === 0 || monsters === sizeOf(tiles);
}

/** Returns the least or the most monsters that a group gives to a clue, if that tells it anything. */
function shareOf(group: Fact, { tiles }: Clue, limit: Limit): number | undefined {
  if (group.bound !== "exactly" && group.bound !== limit) return undefined;
  if (limit === "at most") {
    return group.monsters < sizeOf(group.tiles & tiles) ? group.monsters : undefined;
  }
  const least = group.monsters - sizeOf(group.tiles & ~tiles);
  return least > 0 ? least : undefined;
}

/** Returns what follows for the rest of a clue's tiles if `uses` give it at least or at most `given`. */
function deduce(clue: Clue, uses: readonly Fact[], limit: Limit, given: number): Fact | undefined {
  const [tiles, monsters] = [clue.tiles & ~unionOf(uses), clue.needs - given];
  const saysNothing = limit === "at most" ? monsters <= 0 : monsters >= sizeOf(tiles);
  if (tiles === 0 || saysNothing) return undefined;
  const overlaps = uses.filter((group) => group.tiles & ~clue.tiles && !isSettled(group)).length;
  const isExact = monsters === 0 || monsters === sizeOf(tiles) ||
    (overlaps === 0 && uses.every(({ bound }) => bound === "exactly"));
  const bound = isExact ? "exactly" : limit === "at most" ? "at least" : "at most";
  const effort = 1 + EXTRA.overlap * overlaps + EXTRA.group * (uses.length - 1);
  return { kind: "deduce", clue, uses, tiles, bound, monsters, effort };
}

/** Returns all that follows from a clue and up to `most` known groups that share no tile. */
function deductions(clue: Clue, known: readonly Fact[], limit: Limit, most: number): Fact[] {
  const shares = known.flatMap((group) => {
    const share = group.clue === clue ? undefined : shareOf(group, clue, limit);
    return share === undefined ? [] : [{ group, share }];
  });
  const found: Fact[] = [];
  function extend(uses: readonly Fact[], taken: Tiles, given: number, from: number): void {
    for (let at = from; at < shares.length; at++) {
      const { group, share } = shares[at];
      if (group.tiles & taken) continue;
      const more = [...uses, group];
      const fact = deduce(clue, more, limit, given + share);
      if (fact) found.push(fact);
      if (more.length < most) extend(more, taken | group.tiles, given + share, at + 1);
    }
  }
  extend([], 0, 0, 0);
  return found;
}

function read(clue: Clue): Fact {
  const { tiles, needs: monsters } = clue;
  return { kind: "read", clue, uses: [], tiles, bound: "exactly", monsters, effort: 1 };
}

/** Returns the facts that follow from some numbers, each by the easiest way that was found. */
export function factsFrom(numbers: readonly Clue[]): Fact[] {
  const best = new Map<string, { readonly fact: Fact; readonly effort: number }>();
  function learn(fact: Fact): boolean {
    const [key, effort] = [`${fact.tiles} ${fact.bound} ${fact.monsters}`, effortOf(fact)];
    if (effort > MAX_EFFORT || effort >= (best.get(key)?.effort ?? Infinity)) return false;
    best.set(key, { fact, effort });
    return true;
  }
  for (let found = numbers.map(read);;) {
    const learnt = found.filter(learn);
    const known = [...best.values()].map(({ fact }) => fact);
    if (learnt.length === 0) return known;
    found = numbers.filter(({ tiles }) => tiles & unionOf(learnt)).flatMap((clue) => [
      ...deductions(clue, known, "at least", MAX_GROUPS.number),
      ...deductions(clue, known, "at most", MAX_GROUPS.number),
    ]);
  }
}

/** Returns the ways in which plain groups use up the count, and so leave every other tile safe. */
export function factsFromCount(count: Clue, known: readonly Fact[]): Fact[] {
  const plain = known.filter(({ uses }) => uses.every(({ kind }) => kind === "read"));
  return deductions(count, plain, "at least", MAX_GROUPS.count)
    .filter(({ monsters }) => monsters === 0);
}
