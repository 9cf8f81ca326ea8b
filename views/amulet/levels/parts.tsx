/** The parts of a screen, other than the board, that the descent and the delve share. */
import type { Child } from "hono/jsx";
import { AMULET, type LevelFigures } from "../../../engine/amulet/levels/level.ts";
import type { LevelView } from "../../../engine/amulet/levels/view.ts";
import type { Outcome } from "../../../engine/game.ts";
import { isDirection } from "../../../engine/grid.ts";
import { ByScript } from "../../components/instructions.tsx";
import { depthClass, Hearts, Status } from "../../components/status.tsx";
import { capitalised } from "../../format.ts";
import type { Focus } from "../../screen.ts";
import { describeBehaviour, describeNewKinds, describePosition } from "./words.ts";

/**
 * Returns the classes of the status line. The stylesheets recognise the mode by its class, and turn
 * the pad's buttons red by the `hurts-` classes.
 */
export function levelClasses(mode: string, { hurts }: LevelView): string {
  return ["levels", mode, ...hurts.filter(isDirection).map((key) => `hurts-${key}`)].join(" ");
}

export function LevelStatus(
  mode: string,
  view: LevelView,
  figures: Readonly<Record<string, Child>>,
): Child {
  return (
    <Status
      kind={`${levelClasses(mode, view)} ${depthClass(view.level)}`}
      figures={figures}
    />
  );
}

/** Returns the figures of a whole run's status line. */
export function runFigures(
  { levels, hp: most }: LevelFigures & { hp: number },
  view: LevelView,
): Record<string, Child> {
  const { hp, level, score, moves, par } = view;
  return {
    HP: Hearts(hp, most),
    Level: `${level}/${levels.length}`,
    Score: score,
    Moves: moves,
    Par: par,
  };
}

/** A line of the help on a first run. */
export const HOW_TO_STEP: Child = [
  ByScript({
    scripted: "Step with the arrow keys, a tap or a swipe.",
    plain: "Step with the buttons.",
  }),
  " Step into a monster to strike.",
];

export function AllClear(): Child {
  const how = { scripted: "Tap the way out to walk there.", plain: "Walk to the way out." };
  return ["All clear. ", ByScript(how)];
}

/** Returns the index of the monster that the URL's query asks about, if there is such a monster. */
export function askedAbout({ monsters }: LevelView, { about }: Focus): number | undefined {
  return about && /^\d+$/.test(about) && monsters[Number(about)] ? Number(about) : undefined;
}

/** Describes the monster that was asked about, or else each kind that is new on this level. */
export function MonsterNote(
  figures: LevelFigures,
  view: LevelView,
  about: number | undefined,
): Child {
  const { monsters, moves } = view;
  const asked = monsters[about ?? -1];
  const next = ((about ?? -1) + 1) % monsters.length;
  const words = asked ? describeBehaviour(figures, asked.glyph) : describeNewKinds(figures, view);
  const isNews = words !== "" && (asked !== undefined || moves === 0);
  return (
    <p class={isNews ? "about news" : "about"}>
      {asked && <span class="say sr">{capitalised(describePosition(figures, view, asked))}.</span>}
      <span class={isNews ? "say" : undefined}>{words}</span>{" "}
      {monsters.length > 0 && (
        <a href={`?about=${next}`} data-key="m">{asked ? "Next" : "Monsters"}</a>
      )}
    </p>
  );
}

export function momentOf({ level, last, ground, x, y }: LevelView): string | undefined {
  if (ground[y][x] === AMULET) return "prize";
  if (!last) return level > 1 ? "arrival" : undefined;
  return last.attackers.length > 0 ? "wound" : undefined;
}

/**
 * Returns a square for each level crossed (green for par or better, yellow for unhurt, red for wounded), and
 * then how the run ended.
 */
export function share(levelScore: number, view: LevelView, { won }: Outcome): string {
  const squares = levelSquares(levelScore, view);
  return `${squares} ${won ? "Took the amulet" : `Ended on level ${view.level}`}`.trim();
}

/** A square for each level crossed: green for a full score, yellow for less, and red for a wound. */
export function levelSquares(levelScore: number, { crossed }: LevelView): string {
  return crossed.map(({ score, wounds }) => wounds > 0 ? "🟥" : score >= levelScore ? "🟩" : "🟨")
    .join("");
}
