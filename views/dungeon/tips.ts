/**
 * Chooses the tip under a dungeon floor or a vault. A tip is drawn at every move, so it uses only
 * cheap checks and never the solver.
 */
import type { Child } from "hono/jsx";
import { STAIRS } from "../../engine/dungeon/rules/cells.ts";
import { isHiddenGlyph, isOverflagged, positionOf } from "../../engine/dungeon/solver/position.ts";
import type { FloorPlan } from "../../engine/dungeon/rules/state.ts";
import { tileOf } from "../../engine/dungeon/rules/tiles.ts";
import { chestsInReach } from "../../engine/dungeon/vault/rules/view.ts";
import type { VaultFigures } from "../../engine/dungeon/vault/rules/figures.ts";
import type { VaultView } from "../../engine/dungeon/vault/rules/view.ts";
import type { DungeonView } from "../../engine/dungeon/rules/view.ts";
import { approaches } from "../../engine/dungeon/rules/pathfinding.ts";
import { Grid } from "../../engine/grid.ts";
import { ByScript } from "../components/instructions.tsx";
import { isNumberCode, numberCellsOf } from "./numbers.ts";

const COUNTS = "A number counts the monsters around it.";

/** Returns the command for a move on a cell, such as `go 3 4`. */
function commandFor(verb: string, view: DungeonView<string>, cell: number): string {
  const { x, y } = Grid.under(view).pointOf(cell);
  return `${verb} ${x} ${y}`;
}

/**
 * Returns a tip about a number with too many flags, or else about a ringed number, if there is one.
 */
function tipOnNumbers(view: DungeonView<string>): Child {
  const hasFlags = view.rows.some((row) => row.includes("F"));
  if (hasFlags && isOverflagged(positionOf(view))) {
    return "A number has more flags round it than monsters. Clear a wrong one.";
  }
  const cell = numberCellsOf(view).ringed.at(0);
  if (cell === undefined) return undefined;
  const how = ByScript({
    scripted: `Tap a ringed ${hasFlags ? "number" : "one"} to open or flag its tiles.`,
    plain: `Type "${
      commandFor("sweep", view, cell)
    }" to open or flag the tiles round the number there.`,
  });
  return hasFlags ? [how, " It trusts your flags."] : [`${COUNTS} `, how];
}

/** After an ambush, returns a tip on whether the player could survive fighting that monster. */
function tipOnAmbush({ last, foes, hp }: DungeonView): string | undefined {
  const foe = last?.deed === "ambush" && foes.find(({ x, y }) => x === last.x && y === last.y);
  if (!foe) return undefined;
  return foe.strength < hp
    ? "A monster you have seen stays put. Leave it, or slay it for the hp in its corner."
    : "A monster you have seen stays put. Leave this one: the fight would kill you.";
}

/** Returns the most useful tip for this view of a dungeon floor. */
export function dungeonTip(plan: FloorPlan, view: DungeonView): Child {
  const ambush = tipOnAmbush(view);
  if (ambush) return ambush;
  const { grid } = plan;
  const { neighbours } = grid;
  const shown = view.rows.join("").replace("@", `${view.here}`);
  const isNumber = (cell: number): boolean => isNumberCode(shown.charCodeAt(cell));
  const isItem = (cell: number): boolean =>
    !isNumber(cell) && shown[cell] !== "?" && tileOf(plan, shown[cell])?.item !== undefined;
  const hidesUsefulNumber = (cell: number): boolean =>
    isItem(cell) && neighbours[cell].some((near) => isHiddenGlyph(shown[near]));

  // This is the commonest tip, so the search stops at the first such item.
  const found = approaches(grid, grid.cellOf(view), isNumber, hidesUsefulNumber);
  if (found.length > 0 && hidesUsefulNumber(found[found.length - 1].cell)) {
    return "Step onto an item to take it. Even a potion hides a number, and may bar the way.";
  }
  const reach = found.map(({ cell }) => cell).filter((cell) => !isNumber(cell));
  const unmarked = reach.filter((cell) => shown[cell] === "?");
  if (unmarked.some((cell) => neighbours[cell].some((near) => shown[near] === "0"))) {
    return `${COUNTS} Every hidden tile beside a 0 is safe to step on.`;
  }
  const numbers = tipOnNumbers(view);
  if (numbers) return numbers;
  if (reach.some(isItem)) {
    return "Step onto an item to take it. Any that you leave stays on this floor.";
  }

  const canSlay = view.foes.some((foe) =>
    foe.strength < view.hp && reach.includes(grid.cellOf(foe))
  );
  const options = [
    unmarked.length > 0 && "read two numbers together",
    reach.some((cell) => shown[cell] === STAIRS) && "take the stairs",
    canSlay && "slay a monster weaker than your hp",
  ].filter(Boolean);
  if (options.length > 0) return `No number is ringed. You can ${options.join(", or ")}.`;
  return reach.some((cell) => shown[cell] === "F")
    ? "Every hidden tile in reach is flagged. Fight a flag, or clear one."
    : "You are walled in, and no fight in reach can be won.";
}

/** Returns the most useful tip for this view of a vault. */
export function vaultTip({ slipSeconds }: VaultFigures, view: VaultView): Child {
  const [chest] = chestsInReach(view);
  if (chest !== undefined) {
    const how = ByScript({
      scripted: "Tap a ringed chest to take it.",
      plain: `Type "${commandFor("go", view, chest)}" to take the chest there.`,
    });
    return [how, " It hides a number."];
  }
  const tip = tipOnNumbers(view) ?? "No number is ringed. Try reading two together.";
  return view.chests > 0 ? tip : [tip, ` Any guess costs ${slipSeconds} s.`];
}
