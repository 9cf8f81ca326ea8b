/** The dungeon's lessons, each on a tiny vault. */
import { LEARNT, type Lesson } from "../lesson.ts";
import { MONSTER } from "./cells.ts";
import { tokensOf } from "./diagram.ts";
import type { VaultView } from "./vault/view.ts";

type VaultLesson = Lesson<VaultView>;

interface Draft extends Omit<VaultLesson, "judge"> {
  /** Why it is wrong to open a tile that was not certain. */
  readonly onSlip: string;
  /** By default the lesson ends with the chest. */
  readonly judge?: VaultLesson["judge"];
}

function countHidden({ rows }: VaultView): number {
  return rows.join("").replace(/[^?F]/g, "").length;
}

/** Adds what is wrong in every lesson: a slip, and a flag on a tile that is safe. */
function lessonOf({ onSlip, judge, ...lesson }: Draft): VaultLesson {
  return {
    ...lesson,
    judge(move, before, after) {
      if (after.slips > 0) {
        return `${after.hp < before.hp ? "A monster!" : "A lucky guess."} ${onSlip}`;
      }
      const isWronglyFlagged = tokensOf(lesson.setup).some((row, y) =>
        row.some((token, x) => after.rows[y][x] === "F" && !token.includes(MONSTER))
      );
      if (isWronglyFlagged) {
        return "No number proves a monster there. A wrong flag misleads you later.";
      }
      return judge?.(move, before, after) ?? (after.chests > 0 ? LEARNT : undefined);
    },
  };
}

export const DUNGEON_LESSONS: readonly VaultLesson[] = [
  lessonOf({
    name: "number",
    title: "Read a number",
    task: "A number counts the monsters around it. The top 1 already touches its monster, so " +
      "the hidden tiles by it are safe. Tap one, then tap the chest.",
    clue: "Open the middle one of the three hidden tiles.",
    moral: "Once a number's monsters are all found, its other tiles are safe.",
    setup: "E . ? E / . . ? . / @ . ?E T",
    onSlip: "The top 1 does not touch that tile, so it said nothing about it.",
  }),
  lessonOf({
    name: "flag",
    title: "Plant a flag",
    task:
      "The bottom 1 touches only one hidden tile, so that is a monster. Press Flag and tap it. " +
      "A long press, a right click or Shift with a step does the same.",
    clue: "Flag the hidden tile to the right of the bottom 1.",
    moral: "A number with no tile to spare tells you where its monsters are.",
    setup: "@ . . ?E T / . . . ? ? / . . ?E ? ?E",
    onSlip: "A plain tap walks onto a tile. Press Flag first.",
    judge: (_move, _before, { rows }) => rows[2][2] === "F" ? LEARNT : undefined,
  }),
  lessonOf({
    name: "sweep",
    title: "Sweep a number",
    task: "The flag accounts for the ringed 1, so all its other tiles are safe. " +
      "Tap the 1 in the middle to open them at once.",
    clue: "Tap the number, not a hidden tile. By keys, stand on it and press C.",
    moral: "Tap any ringed number. It opens its safe tiles, or flags its monsters.",
    setup: "@ FE ? ?E ? / . . ? ? T / ? ? ? ?E ?",
    onSlip: "Nothing proved that tile safe. Tap the ringed 1.",
    judge(move, before, after) {
      if (countHidden(after) === countHidden(before)) return undefined;
      if (move.startsWith("sweep")) return LEARNT;
      return "Safe, but slow. Tap the ringed number itself, or stand on it and press C.";
    },
  }),
  lessonOf({
    name: "pair",
    title: "Two numbers together",
    task: "The top 1 has its monster on one of two tiles. The middle 1 touches both of those, " +
      "so its third tile is safe. Open that, and take the chest.",
    clue: "Open the hidden tile to the right of the bottom 1.",
    moral: "Where one number's tiles lie within another's, take the one from the other.",
    setup: ". . ? ?E / @ . ?E ? / . . ? T",
    onSlip:
      "That tile could hide a monster. The safe one is by the middle 1, but not by the top 1.",
  }),
  lessonOf({
    name: "round",
    title: "Find a way round",
    task:
      "The short way to the chest is a toss-up, and a guess costs time even when it is right. " +
      "Take the chest without one.",
    clue: "The 1 in the bottom corner already has its monster. Start there.",
    moral: "There is always a certain way. When you are stuck, look somewhere else.",
    setup: "@ . ?E T / . . ? ? / . E E ? / . ? ? ?",
    onSlip: "Either of those two tiles could have been the monster. Start from the bottom 1.",
  }),
  lessonOf({
    name: "count",
    title: "Use the count",
    task: "You stand on a 1, and there is another. They could share the tile between them, " +
      "but Unfound says that two monsters are left. Take the chest.",
    clue: "Two monsters means one for each 1, so the tile that they share is safe.",
    moral: "Near the end, the count of monsters settles what the numbers cannot.",
    setup: "@ ? . / ?E T ?E",
    onSlip:
      "A monster between the 1s would be the only one. Two are left, so they are the other tiles.",
  }),
];
