/**
 * The part of a typed line that was not played, because a surprise or a refusal stopped it. The
 * player is told how far the line got, and the rest goes back into the command field.
 */
import type { Played } from "../../../app/runs/playing.ts";
import type { Services } from "../../../app/services.ts";
import { MAX_BATCH, readMoves } from "../../../engine/moves.ts";
import type { RunRecord } from "../../../store/records/runs.ts";
import type { Notice } from "../../../views/run/draw.tsx";
import type { Focus } from "../../../views/screen.ts";

export interface Leftover {
  /** How many of the line's moves were played. */
  readonly played: number;
  readonly unplayed: readonly string[];
}

/** Splits texts into single moves. Returns none if any text is unreadable. */
function movesIn(
  { catalog }: Services,
  { run }: RunRecord,
  texts: readonly string[],
): string[] {
  const read = readMoves(catalog.of(run).rules, texts);
  return "moves" in read ? read.moves.map(({ text }) => text) : [];
}

/**
 * Returns the unplayed part of a line, or undefined if there is none, the line was one move, or the
 * run is over.
 */
export function leftoverOf(
  services: Services,
  { record, played }: Played,
  texts: readonly string[],
): Leftover | undefined {
  const moves = movesIn(services, record, texts);
  if (moves.length < 2 || played === moves.length || record.run.outcome) return undefined;
  return { played, unplayed: moves.slice(played) };
}

/** The query that carries a leftover across the redirect that follows a plain form. */
export function leftoverQuery(
  { played, unplayed }: Leftover,
  { run }: RunRecord,
): Record<string, string> {
  return { played: String(played), unplayed: unplayed.join(";"), at: String(run.turn) };
}

/** The leftover in a query, if it is well formed and the run has not moved on since. */
export function leftoverIn(
  services: Services,
  record: RunRecord,
  query: Focus,
): Leftover | undefined {
  if (query.at !== String(record.run.turn) || record.run.outcome) return undefined;
  const played = Number(query.played);
  const unplayed = movesIn(services, record, [query.unplayed ?? ""]);
  const isCount = Number.isInteger(played) && played >= 0 && played < MAX_BATCH;
  return isCount && unplayed.length > 0 ? { played, unplayed } : undefined;
}

/**
 * Returns a notice that says how many of the line's moves were played, followed by the refusal, if
 * any.
 */
export function withLeftover(refusal?: Notice, leftover?: Leftover): Notice | undefined {
  if (!leftover) return refusal;
  const { played, unplayed } = leftover;
  const count = `Played ${played} of ${played + unplayed.length} moves.`;
  const rest = `The other ${
    unplayed.length === 1 ? "is" : `${unplayed.length} are`
  } in the command field.`;
  return {
    code: refusal?.code,
    text: [count, played > 0 ? rest : "They are in the command field.", refusal?.text].filter(
      Boolean,
    ).join(" "),
    unplayed: unplayed.join("; "),
  };
}
