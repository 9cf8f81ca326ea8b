/** The descent's lessons. In each, the player must take the amulet without a wound. */
import { type Direction, DIRECTION_NAMES, Grid, isDirection } from "../../../grid.ts";
import { LEARNT, type Lesson } from "../../../lesson.ts";
import { ADVICE_SEARCH_LIMIT, findUnhurtRoute } from "../solver/unhurt_route.ts";
import { describeKeys } from "./describe_keys.ts";
import { DESCENT_1 } from "./figures.ts";
import { AMULET, type Level, type Position } from "../../levels/level.ts";
import { takeTurn } from "./turn.ts";
import { readView } from "../../levels/view.ts";
import type { DescentView } from "./view.ts";

const STEPPING = { scripted: "Use the arrows, or swipe.", plain: "Use the four buttons." };

function leadsOutUnhurt(level: Level, start: Position, keys: readonly Direction[]): boolean {
  let position = start;
  for (const key of keys) {
    const turn = takeTurn(level, position, key);
    if (!turn || turn.attackers.length > 0) return false;
    position = turn;
  }
  return position.at === level.exit;
}

/**
 * Returns a clue that lists every move to the amulet: the rest of the `taught` keys if they still
 * work, and otherwise a shortest route with no wound.
 */
function clueFrom(view: DescentView, taught: string): string {
  const { level, position } = readView({ ...DESCENT_1, grid: Grid.under(view) }, view);
  const rest = [...taught.slice(view.moves)].filter(isDirection);
  const way = leadsOutUnhurt(level, position, rest)
    ? rest
    : findUnhurtRoute(level, position, ADVICE_SEARCH_LIMIT);
  return typeof way === "string"
    ? "No unhurt way is left from here. Take the wound, and try again."
    : `From here, go ${describeKeys(way, DIRECTION_NAMES)}.`;
}

/** Returns a judge that answers any wound with `onWound`, and ends the lesson at the amulet. */
function unhurt(onWound: string): Lesson<DescentView>["judge"] {
  return (_move, _before, { wounds, ground, x, y }) =>
    wounds > 0 ? onWound : ground[y][x] === AMULET ? LEARNT : undefined;
}

export const DESCENT_LESSONS: readonly Lesson<DescentView>[] = [
  {
    name: "strike",
    task: "Step into the rat above you to strike it. The other then comes to you: strike it too, " +
      "and take the amulet.",
    controls: STEPPING,
    clue: (view) => clueFrom(view, "wddddddd"),
    moral: "Let a monster step up to you, and the first blow is yours.",
    setup: 'r###### / @.r..." / awake',
    judge: unhurt(
      "Bitten! You stepped up to that rat, so it had the first turn. A red tile warns you.",
    ),
  },
  {
    name: "wall",
    task:
      "From an even number of steps away, a rat bites first. Step left, so that the wall holds it " +
      "up for a turn. Then go round the wall, strike it, and take the amulet.",
    clue: (view) => clueFrom(view, "awddddddds"),
    moral: "A monster that loses a turn on a wall loses the first blow too.",
    setup: '....... / .@#r.." / ....... / awake',
    judge: unhurt("Bitten! The gap was still even. Keep the wall between you for one move first."),
  },
  {
    name: "fire",
    task: "A kobold never moves, and shoots along the stripes. Take the amulet unhurt.",
    clue: (view) => `The tile beside a kobold is safe. ${clueFrom(view, "sddddddw")}`,
    moral: "A kobold cannot shoot the tile beside it, or through a wall or a monster.",
    setup: '@....." / ....... / ...k...',
    judge: unhurt("Shot! The stripes are its line of fire. The tile beside it has none."),
  },
];
