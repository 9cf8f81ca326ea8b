/** What a vault adds to the dungeon's words, for screen readers and text. */
import { CHEST, type VaultFigures } from "../../../engine/dungeon/vault/rules/figures.ts";
import { chestsInReach, type VaultView } from "../../../engine/dungeon/vault/rules/view.ts";
import { counted } from "../../../engine/text.ts";
import { describeOffset } from "../../components/directions.tsx";
import { unfound } from "../shared.tsx";
import { describeSurroundings } from "../speech.ts";

/** How many chests the vault began with. One from a diagram may have fewer than usual. */
export function chestsDealt({ chests, left }: VaultView): number {
  return chests + left[CHEST];
}

export function describeVaultStatus(view: VaultView): string {
  const monsters = `${counted(unfound(view), "monster")}${view.seen ? "" : " unfound"}`;
  return `HP ${view.hp}, ${view.chests} of ${counted(chestsDealt(view), "chest")}, ${monsters}, ` +
    `${counted(view.slips, "slip")}.`;
}

/** The tiles around, and then every chest, since they are in plain sight however far off. */
export function describeVaultSurroundings(figures: VaultFigures, view: VaultView): string {
  const { grid } = figures;
  const [shown, inReach] = [view.rows.join(""), chestsInReach(view)];
  const chests = grid.cells.filter((cell) => shown[cell] === CHEST).map((cell) =>
    `Chest at ${grid.nameOf(cell)}, ${describeOffset(grid, grid.cellOf(view), cell)}` +
    `${inReach.includes(cell) ? ", in reach" : ""}.`
  );
  return [describeSurroundings(figures, view), ...chests].join(" ");
}
