/** Remembers which run was a person's first in each mode, since only that one opens with help. */
import type { Ruleset } from "../../engine/game.ts";
import type { Player } from "../../store/records/players.ts";
import type { RunRecord } from "../../store/records/runs.ts";

function keyOf({ game, mode }: Ruleset): string {
  return `${game} ${mode}`;
}

/** Returns the player with a new run noted, if it is their first of its mode. Bots see no help. */
export function withFirstRun(player: Player, { run, nth }: RunRecord): Player {
  return player.bot ? player : { ...player, firstRuns: { [keyOf(run)]: nth, ...player.firstRuns } };
}

export function isFirstRun(player: Player | null, { run, nth }: RunRecord): boolean {
  return player?.firstRuns?.[keyOf(run)] === nth;
}
