/** The delve's lessons, one for each tool. None can be crossed unhurt without its tool. */
import { Grid } from "../../../grid.ts";
import { LEARNT, type Lesson } from "../../../lesson.ts";
import { AMULET } from "../../levels/level.ts";
import { findUnhurtRoute, type RouteResult } from "../solver/unhurt_route.ts";
import type { Tool } from "./actions.ts";
import { describeMoves } from "./describe_moves.ts";
import { DELVE_1, type DelveFigures } from "./figures.ts";
import { type DelveView, positionIn } from "./view.ts";

export const LESSON_FIGURES: DelveFigures = { ...DELVE_1, grid: Grid.of(7, 3), levels: [""] };

/** Enough to settle every position of these boards, which a test checks. */
const SEARCH_LIMIT = 3_000;

function routeFrom(view: DelveView): RouteResult {
  return findUnhurtRoute(LESSON_FIGURES, positionIn(LESSON_FIGURES, view), SEARCH_LIMIT);
}

/** A move that leaves no unhurt way is a miss, so there is always a way for the clue to list. */
function clueFrom(view: DelveView): string {
  const route = routeFrom(view);
  if (typeof route === "string") throw new Error("A lesson went on with no unhurt way left.");
  return `From here: ${describeMoves(route.map(({ text }) => text))}.`;
}

interface ToolLesson extends Pick<Lesson<DelveView>, "task" | "moral"> {
  readonly board: string;
  /** Why a wound came while the tool was still unused. */
  readonly unused: string;
  /** Why a use of the tool was wounded, or left no unhurt way. */
  readonly wasted: string;
}

function toolLesson(
  tool: Tool,
  { board, unused, wasted, ...words }: ToolLesson,
): Lesson<DelveView> {
  return {
    name: tool,
    ...words,
    clue: clueFrom,
    setup: `${board} / ${tool}`,
    judge(move, _before, after) {
      const isHurt = after.wounds > 0;
      if (!isHurt && after.ground[after.y][after.x] === AMULET) return LEARNT;
      if (!isHurt && typeof routeFrom(after) !== "string") return undefined;
      if (move.startsWith(tool)) return wasted;
      if (!isHurt) return `That step leaves no unhurt way. ${unused}`;
      return after.tools[0].used
        ? "Bitten! A red tile warns you. Let a monster step up to you, and strike first."
        : `Bitten! ${unused}`;
    },
  };
}

export const DELVE_LESSONS: readonly Lesson<DelveView>[] = [
  toolLesson("guard", {
    board: '@....." / ..d.... / .......',
    task:
      "A jackal acts twice, so it can step up and bite in one turn. Press Guard, and that bite " +
      "does nothing. Then strike it, and take the amulet.",
    unused: "The jackal is too quick for you. Guard while it comes.",
    wasted:
      "Your guard is spent, and the jackal is still to come. Guard when it is about to reach you.",
    moral: "When every step is red, guard, and the first blow is yours.",
  }),
  toolLesson("leap", {
    board: '@~..... / ......" / r......',
    task: "The rat has you cornered, but it cannot cross a chasm. Press Leap and then right, to " +
      "jump over. Then take the amulet.",
    unused: "On foot you must pass the rat. Leap over the chasm.",
    wasted: "That leap did not get you clear. Leap to the right, over the chasm.",
    moral: "Leap over what the monsters must walk round.",
  }),
  toolLesson("shove", {
    board: '......" / .r@o.~. / .......',
    task: "Strike one of these two, and the other bites. Press Shove and then right, to send the " +
      "orc into the chasm and take its place. Then take the amulet.",
    unused: "You cannot fight both. Shove the orc into the chasm.",
    wasted: "That shove left a monster too close. Shove the orc to the right, into the chasm.",
    moral: "A shove into a chasm kills even an orc, and moves you out of reach.",
  }),
  toolLesson("throw", {
    board: '@~..o.. / ......" / .......',
    task: "An orc takes two blows, and this one would bite first. Press Throw and then right, to " +
      "deal both from across the chasm. Then take the amulet.",
    unused: "At close quarters this orc bites first. Throw while it is in line with you.",
    wasted: "That throw did not clear the way. Throw at the orc from across the chasm.",
    moral: "A throw passes over a chasm, and kills an orc before it arrives.",
  }),
  toolLesson("swap", {
    board: '~....." / @.~o... / .r.....',
    task: "Every step is red. Press Swap and then right, to trade places with the orc across the " +
      "chasm. Then run for the amulet.",
    unused: "There is no way past on foot. Swap with the orc.",
    wasted: "That swap left you within reach. Swap with the orc, across the chasm.",
    moral: "A swap takes you forward, and leaves a monster behind you.",
  }),
  toolLesson("block", {
    board: '......" / .@.o... / .......',
    task: "The gap is even, so the orc would bite first. Press Block and then right. Step left: " +
      "the new wall holds the orc up, and the gap turns odd. Take the amulet.",
    unused: "The gap stays even until something holds the orc up. Block its way.",
    wasted: "A wall there does not hold the orc up. Raise it between the two of you.",
    moral: "A wall in a monster's way costs it a turn, and turns an even gap odd.",
  }),
];
