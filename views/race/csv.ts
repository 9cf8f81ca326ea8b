/** Exports the standings of a race, or of all its rounds, as CSV for a spreadsheet. */
import type { Racer, RaceScene } from "./scene.ts";

export interface RoundResults {
  readonly race: RaceScene;
  /** How many mistakes each run made before the close, by its id, where that is known. */
  readonly mistakes: ReadonlyMap<string, number>;
}

type Row = readonly (string | number | null | undefined)[];

// deno-fmt-ignore
const COLUMNS = ["place", "name", "bot", "result", "stage", "score", "ms", "seconds", "run", "mistakes"];
const ROUND_COLUMNS = ["round", "game", "mode", "race"];

function resultOf({ end }: Racer): string {
  if (!end) return "unfinished";
  return end.won ? "won" : end.gaveUp ? "gave up" : "lost";
}

async function rowsOf({ race, mistakes }: RoundResults, origin: string): Promise<Row[]> {
  // Exports are rare, so this and the CSV library are loaded on first use.
  const { asText } = await import("./csv_escape.ts");
  return race.racers.map((racer, index) => {
    const { name, bot, stage, end, run } = racer;
    const [ms, link] = [end?.ms ?? null, `${origin}/runs/${run}`];
    const place = end && index + 1;
    return [
      place,
      asText(name),
      String(bot),
      resultOf(racer),
      stage,
      end?.score,
      ms,
      ms && ms / 1000,
      link,
      mistakes.get(run),
    ];
  });
}

/** The CSV starts with a byte order mark, which tells Excel that the names are UTF-8. */
async function csvOf(rows: Row[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  return stringify(rows, { bom: true, record_delimiter: "\r\n", quoted_match: /[;\t]/ });
}

export async function standingsCsv(results: RoundResults, origin: string): Promise<string> {
  return csvOf([COLUMNS, ...await rowsOf(results, origin)]);
}

/** Races by link have no number of their own, so they are numbered by their places in `rounds`. */
export async function roundsCsv(rounds: readonly RoundResults[], origin: string): Promise<string> {
  const rows = await Promise.all(rounds.map(async (results, at) => {
    const { id, live, game, mode } = results.race;
    const round = [live?.round ?? at + 1, game, mode, `${origin}/races/${id}`];
    return (await rowsOf(results, origin)).map((row) => [...row, ...round]);
  }));
  return csvOf([[...COLUMNS, ...ROUND_COLUMNS], ...rows.flat()]);
}
