/** Exports a race's standings as CSV, for a spreadsheet. */
import type { Racer, RaceScene } from "./scene.ts";

const COLUMNS = ["place", "name", "bot", "result", "stage", "score", "ms", "seconds", "run"];

function resultOf({ end }: Racer): string {
  if (!end) return "unfinished";
  return end.won ? "won" : end.gaveUp ? "gave up" : "lost";
}

/**
 * Returns the CSV. It starts with a byte order mark, which tells Excel that the names are UTF-8.
 */
export async function standingsCsv({ racers }: RaceScene, origin: string): Promise<string> {
  // Exports are rare, so these modules are loaded on first use.
  const { stringify } = await import("csv-stringify/sync");
  const { asText } = await import("./csv_escape.ts");
  const rows = racers.map((racer, index) => {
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
    ];
  });
  const options = {
    bom: true,
    record_delimiter: "\r\n",
    quoted_match: /[;\t]/,
  };
  return stringify([COLUMNS, ...rows], options);
}
