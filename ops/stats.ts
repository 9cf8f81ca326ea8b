/** Counts how much the site was played on each day. It names nobody. */
import { addDays, dayOf } from "../engine/calendar.ts";
import type { Database } from "../store/kv/database.ts";
import { walkRaces } from "../store/contests/races.ts";
import { walkRuns } from "../store/runs/runs.ts";
import type { Progress } from "./progress.ts";
import { GradeCounter, gradesTable, type GradeStats } from "./puzzle_stats.ts";

export const DEFAULT_STATS_DAYS = 30;
export const MAX_STATS_DAYS = 3_650;

export interface DayStats {
  readonly day: string;
  /** People who started their first run that day. */
  readonly newPlayers: number;
  /** Other people who started a run that day, or made their latest move in one. */
  readonly returningPlayers: number;
  /** Programs that did either. Their runs are counted with everyone's. */
  readonly bots: number;
  readonly runs: number;
  /** The runs that were started, by `game/mode`. */
  readonly runsByMode: Readonly<Record<string, number>>;
  /** The runs that ended that day in any way, and those of them that were won. */
  readonly finishes: number;
  readonly wins: number;
  readonly races: number;
}

class DayCount {
  readonly newcomers = new Set<string>();
  readonly people = new Set<string>();
  readonly bots = new Set<string>();
  readonly runsByMode: Record<string, number> = {};
  runs = 0;
  finishes = 0;
  wins = 0;
  races = 0;
}

export interface Stats {
  readonly days: readonly DayStats[];
  /** The puzzles of the rated sets that ended on those days. */
  readonly grades: readonly GradeStats[];
}

/** Returns the counts for each of the last `days` UTC days, ending with today. */
export async function readStats(
  db: Database,
  now: number,
  days: number,
  progress: Progress,
): Promise<Stats> {
  const counts = new Map(
    Array.from({ length: days }, (_, at) => [addDays(dayOf(now), at + 1 - days), new DayCount()]),
  );
  let seen = 0;
  const puzzles = new GradeCounter();
  for await (const { value: record } of walkRuns(db)) {
    const { owner, bot, nth, startedAt, activeAt, run } = record;
    progress("runs counted", ++seen);
    const [first, last] = [startedAt ?? activeAt, activeAt].map((time) => counts.get(dayOf(time)));
    for (const count of [first, last]) count?.[bot ? "bots" : "people"].add(owner);
    if (first) {
      const mode = `${run.game}/${run.mode}`;
      first.runsByMode[mode] = (first.runsByMode[mode] ?? 0) + 1;
      first.runs++;
      if (nth === 1 && !bot) first.newcomers.add(owner);
    }
    if (last && run.outcome) last.finishes++;
    if (last && run.outcome) puzzles.add(record);
    if (last && run.outcome?.won) last.wins++;
  }
  for await (const { madeAt } of walkRaces(db)) {
    const count = counts.get(dayOf(madeAt));
    if (count) count.races++;
  }
  const byDay = [...counts].map(([day, { newcomers, people, bots, runsByMode, ...totals }]) => ({
    day,
    newPlayers: newcomers.size,
    returningPlayers: people.size - newcomers.size,
    bots: bots.size,
    ...totals,
    runsByMode: Object.fromEntries(
      Object.entries(runsByMode).sort(([a, many], [b, more]) => more - many || a.localeCompare(b)),
    ),
  }));
  return { days: byDay, grades: puzzles.grades };
}

const COLUMNS = [
  ["New", "newPlayers"],
  ["Returning", "returningPlayers"],
  ["Bots", "bots"],
  ["Runs", "runs"],
  ["Finishes", "finishes"],
  ["Wins", "wins"],
  ["Races", "races"],
] as const;

/** Formats the counts as a table for a terminal, with a line for each day, and then any grades. */
export function statsTable({ days, grades }: Stats): string {
  function line(day: string, cells: readonly (string | number)[], modes: string): string {
    const padded = cells.map((cell, at) =>
      String(cell).padStart(Math.max(6, COLUMNS[at][0].length))
    );
    return [day.padEnd(10), ...padded, modes].join("  ").trimEnd();
  }
  return [
    line("Day (UTC)", COLUMNS.map(([heading]) => heading), "Runs by mode"),
    ...days.map((day) =>
      line(
        day.day,
        COLUMNS.map(([, field]) => day[field]),
        Object.entries(day.runsByMode).map(([mode, runs]) => `${mode} ${runs}`).join(", "),
      )
    ),
    ...grades.length > 0 ? ["", gradesTable(grades)] : [],
  ].join("\n");
}
