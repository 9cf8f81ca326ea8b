/** The descent's lessons. Each is to take the amulet unhurt. */
import { LEARNT, type Lesson } from "../../lesson.ts";
import { AMULET } from "./level.ts";
import type { DescentView } from "./view.ts";

function unhurt(onWound: string): Lesson<DescentView>["judge"] {
  return (_move, _before, { wounds, ground, x, y }) =>
    wounds > 0 ? onWound : ground[y][x] === AMULET ? LEARNT : undefined;
}

export const DESCENT_LESSONS: readonly Lesson<DescentView>[] = [
  {
    name: "strike",
    title: "Strike first",
    task:
      "Step into the rat above you to strike it. Let the other come to you, and take the amulet. " +
      "Use the arrows, or swipe.",
    clue: "Up, then right all the way.",
    moral: "Let a monster step up to you, and the first blow is yours.",
    setup: 'r###### / @.r..." / awake',
    judge: unhurt(
      "Bitten! You stepped up to that rat, so it had the first turn. A red tile warns you.",
    ),
  },
  {
    name: "wall",
    title: "Use a wall",
    task:
      "From an even number of steps away, a rat bites first. Step back so that the wall holds it " +
      "up for a turn. Then come round.",
    clue: "Left, up, and then right.",
    moral: "A monster that loses a turn on a wall loses the first blow too.",
    setup: '....... / .@#r.." / ....... / awake',
    judge: unhurt("Bitten! The gap was still even. Keep the wall between you for one move first."),
  },
  {
    name: "fire",
    title: "A line of fire",
    task: "A kobold never moves, and shoots along the stripes. Take the amulet unhurt.",
    clue: "Pass right beside it, along the middle row.",
    moral: "A kobold cannot shoot the tile beside it, or through a wall or a monster.",
    setup: '@....." / ....... / ...k...',
    judge: unhurt("Shot! The stripes are its line of fire. The tile beside it has none."),
  },
];
