/**
 * The rules of the vault: take four visible chests on one small floor, revealing only tiles that
 * are certainly safe.
 */
import type { Outcome, Rules, Setup } from "../../../game.ts";
import { splitKeys } from "../../../grid.ts";
import { counted } from "../../../text.ts";
import { glyphAt } from "../../rules/cells.ts";
import { readDiagram } from "../../rules/diagram.ts";
import { type DungeonMove, parseDungeonMove } from "../../rules/moves.ts";
import { lastDeedOf } from "../../rules/state.ts";
import { positionOf } from "../../solver/position.ts";
import { isCertainlySafe } from "../solver/certainty.ts";
import { dealVault } from "./deal.ts";
import { CHEST, CHESTS, type VaultFigures } from "./figures.ts";
import { playVault, startVault, vaultRefusalsOf } from "./play.ts";
import type { Judge, VaultState } from "./state.ts";
import { scoreOf, type VaultView, viewVault } from "./view.ts";

/**
 * Returns the function that decides whether a tile was certainly safe to reveal. It uses only the
 * player's view.
 */
export function judgeOf(figures: VaultFigures): Judge {
  return (before, cell) => isCertainlySafe(positionOf(viewVault(figures, before)), cell);
}

/**
 * Starts a vault from a diagram, which may have fewer chests than a dealt vault and may need a
 * guess.
 */
function setUpVault(figures: VaultFigures, diagram: string): Setup<VaultState> {
  const floor = readDiagram(figures, diagram);
  if ("problem" in floor) return floor;
  const { board } = floor.state;
  const chests = figures.grid.cells.filter((cell) => glyphAt(board, cell) === CHEST);
  if (chests.length < 1 || chests.length > CHESTS || chests.some((cell) => board[cell] !== CHEST)) {
    return { problem: `A vault has from 1 to ${CHESTS} chests (${CHEST}), all in plain sight.` };
  }
  return { state: startVault(figures, floor.state) };
}

function outcomeOf(figures: VaultFigures, state: VaultState): Outcome | undefined {
  const { board, hp, chests, slips } = state;
  const score = scoreOf(figures, state);
  if (!board.includes(CHEST)) {
    const how = slips === 0 ? "without a slip" : `with ${counted(slips, "slip")}`;
    return { won: true, score, cause: `Robbed the vault ${how}.` };
  }
  if (hp > 0) return undefined;
  const how = lastDeedOf(state)?.deed === "ambush"
    ? "Ambushed in the vault"
    : "Ended by a test command";
  return { won: false, score, cause: `${how}, with ${counted(chests, "chest")} taken.` };
}

export function vaultRules(
  mode: string,
  version: number,
  figures: VaultFigures,
  judge: Judge = judgeOf(figures),
): Rules<VaultState, DungeonMove, VaultView> {
  return {
    game: "dungeon",
    mode,
    version,
    hasSecrets: true,
    refusals: vaultRefusalsOf(figures),
    start: (chance) => startVault(figures, dealVault(figures, chance)),
    setUp: (diagram) => setUpVault(figures, diagram),
    splitMoves: splitKeys,
    parseMove: parseDungeonMove,
    play: (state, move) => playVault(figures, judge, state, move),
    view: (state, reveal) => viewVault(figures, state, reveal !== undefined),
    outcome: (state) => outcomeOf(figures, state),
    score: (state) => scoreOf(figures, state),
    progress: ({ chests }) => chests,
    goal: CHESTS,
    timing: {
      penaltyMs: ({ slips }) => slips * figures.slipSeconds * 1000,
      deliberateMoves: ({ efforts }) => efforts,
    },
    facts: ({ hint: _hint, ...facts }) => facts,
  };
}
