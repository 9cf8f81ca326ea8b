/** The tiles of a vault on which racers slipped. It loads on first use. */
import { isHiddenGlyph } from "../../engine/dungeon/solver/position.ts";
import { explainSlip } from "../../engine/dungeon/vault/coach/common_slip.ts";
import { replayReveals } from "../../engine/dungeon/vault/coach/review.ts";
import type { VaultFigures } from "../../engine/dungeon/vault/rules/figures.ts";
import type { VaultState } from "../../engine/dungeon/vault/rules/state.ts";
import { viewVault } from "../../engine/dungeon/vault/rules/view.ts";
import { drawSlip } from "../../views/dungeon/vault/common_slip.tsx";
import type { Mistake, MistakeStudy } from "../mistakes.ts";

export function vaultMistakes(figures: VaultFigures): MistakeStudy<VaultState> {
  const hiddenIn = (state: VaultState): number =>
    [...viewVault(figures, state).rows.join("")].filter(isHiddenGlyph).length;
  return {
    *find({ state }, moves, last) {
      const slips: Mistake<VaultState>[] = [];
      for (const move of moves) {
        if (state.slips === last.state.slips) break;
        yield;
        const { reveals, after } = replayReveals(figures, state, move);
        const slip = reveals.find(({ certain }) => !certain);
        if (slip) slips.push({ place: slip.cell, state: slip.before });
        state = after;
      }
      return slips;
    },
    *explain(cell, states) {
      // Each racer saw a different board. The one that is most open has the most to reason from.
      const before = states.reduce((best, state) =>
        hiddenIn(state) < hiddenIn(best) ? state : best
      );
      return drawSlip(figures, cell, yield* explainSlip(figures, before, cell));
    },
  };
}
