/** Every key in the database. Given fewer parts, each function gives a prefix. */

type Part = Deno.KvKeyPart;

function family<Parts extends Part[]>(name: string): (...parts: Partial<Parts>) => Deno.KvKey {
  return (...parts) => [name, ...parts as Part[]];
}

/** What is kept of a run's past: log chunks by last turn, checkpoints, and its place in a streak. */
export type PastKind = "log" | "turn" | "stage" | "streak";

export const keys = {
  player: family<[player: string]>("player"),
  run: family<[run: string]>("run"),
  past: family<[run: string, kind: PastKind, number: number]>("past"),
  contest: family<[contest: string]>("contest"),

  // The rest are indexes: a restore makes them again from the records above.
  history: family<[player: string, nth: number]>("history"),
  attempt: family<[player: string, contest: string]>("attempt"),
  live: family<[minute: number, run: string]>("live"),
  liveBots: family<[minute: number, run: string]>("live bots"),
  streak: family<[player: string, table: string]>("streak"),
  /** `apart` is on the best of a person's runs that were too fast for a hand. */
  best: family<[player: string, table: string, period: string, apart: "bots"]>("best"),
  rank: family<
    [bot: boolean, table: string, period: string, negatedMerit: number, at: number, run: string]
  >("rank"),
  census: family<[bot: boolean, table: string, period: string, negatedBand: number]>("census"),
  made: family<[player: string, at: number, race: string]>("made"),
  seat: family<[race: string, seat: number]>("seat"),
  finish: family<[race: string, negatedMerit: number, at: number, run: string]>("finish"),
  /** Rewritten at every change to any race in a line of rematches, so that one watch sees them all. */
  pulse: family<[line: string]>("pulse"),

  /** Present only while a restore is under way. */
  restoring: family<[]>("restoring"),
  /** Present only while a player is being deleted. */
  leaving: family<[player: string]>("leaving"),
  /** Never set: it is what health checks read and delete. */
  nothing: family<[]>("nothing"),
} as const;
