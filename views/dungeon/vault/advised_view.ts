import type { VaultView } from "../../../engine/dungeon/vault/rules/view.ts";
import type { Advice } from "../../../engine/dungeon/vault/solver/safe_alternative.ts";
import { Grid } from "../../../engine/grid.ts";

/** Returns a view in which the only marks are the tile that some advice names, and its proof. */
export function advisedView(view: VaultView, { hint }: Advice): VaultView {
  const grid = Grid.under(view);
  const marked = hint && {
    ...grid.pointOf(hint.cell),
    risk: hint.risk,
    proof: hint.proof.map((cell) => grid.pointOf(cell)),
  };
  return { ...view, last: null, hint: marked };
}
