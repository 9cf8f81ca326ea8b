/**
 * Describes a vault in words, for screen readers and plain text, where it differs from the dungeon.
 */
import { CHEST, type VaultFigures } from "../../../engine/dungeon/vault/rules/figures.ts";
import { chestsInReach, type VaultView } from "../../../engine/dungeon/vault/rules/view.ts";
import { counted } from "../../../engine/text.ts";
import { describeOffset } from "../../components/directions.tsx";
import { unfoundCount } from "../shared.tsx";
import { describeSurroundings } from "../speech.ts";

/**
 * Returns how many chests the vault began with. A vault made from a diagram may have fewer than
 * usual.
 */
export function chestsDealt({ chests, left }: VaultView): number {
  return chests + left[CHEST];
}

export function describeVaultStatus(view: VaultView): string {
  const monsters = `${counted(unfoundCount(view), "monster")}${view.seen ? "" : " unfound"}`;
  return `HP ${view.hp}, ${view.chests} of ${counted(chestsDealt(view), "chest")}, ${monsters}, ` +
    `${counted(view.slips, "slip")}.`;
}

/** Reads out the tiles around the player, and then every chest, since chests are always visible. */
export function describeVaultSurroundings(figures: VaultFigures, view: VaultView): string {
  const { grid } = figures;
  const [shown, inReach] = [view.rows.join(""), chestsInReach(view)];
  const chests = grid.cells.filter((cell) => shown[cell] === CHEST).map((cell) =>
    `Chest at ${grid.nameOf(cell)}, ${describeOffset(grid, grid.cellOf(view), cell)}` +
    `${inReach.includes(cell) ? ", in reach" : ""}.`
  );
  return [describeSurroundings(figures, view), ...chests].join(" ");
}
