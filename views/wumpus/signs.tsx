/**
 * The pictures for things in the cave. Each has a letter, which is shown instead in a text browser,
 * or to a player who has chosen letters.
 */
import type { Child } from "hono/jsx";
import { Picture } from "../components/picture.tsx";

const LETTERS = {
  hero: "@",
  skull: "X",
  wumpus: "W",
  pit: "P",
  bats: "B",
  stench: "S",
  draft: "D",
  flapping: "F",
} as const;

export type Thing = keyof typeof LETTERS;

export function Sign({ of }: { of: Thing }): Child {
  return <Picture name={of}>{LETTERS[of]}</Picture>;
}
