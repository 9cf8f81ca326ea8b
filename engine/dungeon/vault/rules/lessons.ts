/** The dungeon's lessons, each on a tiny vault. */
import { LEARNT, type Lesson } from "../../../lesson.ts";
import { MONSTER } from "../../rules/cells.ts";
import { tokensOf } from "../../rules/diagram.ts";
import type { VaultView } from "./view.ts";

type VaultLesson = Lesson<VaultView>;

interface LessonOutline extends Omit<VaultLesson, "judge"> {
  /** The explanation shown when the player opens a tile that was not certainly safe. */
  readonly onSlip: string;
  /**
   * An extra check of each move. If it returns no verdict, the lesson ends when the chest is taken.
   */
  readonly judge?: VaultLesson["judge"];
}

/** How to open a tile. Tapping is explained only in the first lesson. */
const OPENING = {
  scripted: "",
  plain: 'Type "go X Y" for the tile in column X and row Y.',
};

function countHidden({ rows }: VaultView): number {
  return rows.join("").replace(/[^?F]/g, "").length;
}

/**
 * Completes a lesson with the checks that all share: a slip is wrong, and so is flagging a safe
 * tile.
 */
function lessonOf({ onSlip, judge, ...lesson }: LessonOutline): VaultLesson {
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
    task: "A number counts the monsters around it. The top 1 has its one, so " +
      "its hidden tiles are safe. Open both, then take the chest.",
    controls: { ...OPENING, scripted: "Tap each in turn." },
    clue: "Open the middle one of the three tiles that began hidden, then take the chest.",
    moral: "Once a number's monsters are all found, its other tiles are safe.",
    setup: "E . ? E / . . ? . / @ . ?E T",
    onSlip: "The top 1 does not touch that tile, so it said nothing about it.",
  }),
  lessonOf({
    name: "flag",
    task: "The bottom 1 touches only one hidden tile, so that is a monster. Flag it.",
    controls: {
      scripted:
        "Press Flag and tap it. A long press, a right click or Shift with a step does the same.",
      plain: 'Type "flag 2 2", for column 2 and row 2.',
    },
    clue: "Flag the hidden tile to the right of the bottom 1.",
    moral: "A number with no tile to spare tells you where its monsters are.",
    setup: "@ . . ?E T / . . . ? ? / . . ?E ? ?E",
    onSlip: "A plain move walks onto a tile. Press Flag first.",
    judge: (_move, _before, { rows }) => rows[2][2] === "F" ? LEARNT : undefined,
  }),
  lessonOf({
    name: "sweep",
    task: "The flag accounts for the 1 below it, so all that 1's other tiles are safe. " +
      "Sweep it to open them at once.",
    controls: { scripted: "Tap the 1, which is ringed.", plain: 'Type "sweep 1 1".' },
    clue: "Stand on the 1 below the flag, and press Sweep, or C.",
    astray: ({ rows }) =>
      rows[0][1] === "F"
        ? undefined
        : "You cleared the flag, and a sweep needs it. Try again puts it back.",
    moral: "Sweeping a number opens its safe tiles, or flags its monsters.",
    setup: "@ FE ? ?E ? / . . ? ? T / ? ? ? ?E ?",
    onSlip: "Nothing proved that tile safe. Sweep the 1 below the flag.",
    judge(move, before, after) {
      if (countHidden(after) === countHidden(before)) return undefined;
      if (move.startsWith("sweep")) return LEARNT;
      return "Safe, but slow. Sweep the 1 below the flag, which opens them all at once.";
    },
  }),
  lessonOf({
    name: "pair",
    task: "The top 1 has its monster on one of two tiles. The middle 1 touches both of those, " +
      "so its third tile is safe. Open that, and take the chest.",
    controls: OPENING,
    clue: "Open the tile to the right of the bottom 1, then take the chest.",
    moral: "Where one number's tiles lie within another's, take the one from the other.",
    setup: ". . ? ?E / @ . ?E ? / . . ? T",
    onSlip:
      "That tile could hide a monster. The safe one is by the middle 1, but not by the top 1.",
  }),
  lessonOf({
    name: "round",
    task:
      "The short way to the chest is a toss-up, and a guess costs time even when it is right. " +
      "Take the chest without one.",
    controls: OPENING,
    clue: "The 1 in the bottom corner already has its monster. " +
      "Open the bottom row from left to right, then go up the right side, a tile at a time.",
    moral: "There is always a certain way. When you are stuck, look somewhere else.",
    setup: "@ . ?E T / . . ? ? / . E E ? / . ? ? ?",
    onSlip: "Either of those two tiles could have been the monster. Start from the bottom 1.",
  }),
  lessonOf({
    name: "count",
    task: "You start on a 1, and there is another. They could share the tile between them, " +
      "but Unfound says that two monsters are left. Take the chest.",
    controls: OPENING,
    clue: "Two monsters means one for each 1, so the tile between them is safe. " +
      "Open it, then take the chest.",
    moral: "Near the end, the count of monsters settles what the numbers cannot.",
    setup: "@ ? . / ?E T ?E",
    onSlip:
      "A monster between the 1s would be the only one. Two are left, so they are the other tiles.",
  }),
];
