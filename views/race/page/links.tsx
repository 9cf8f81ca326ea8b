/** The links from a race's page to its other pages, and to its results as files. */
import type { Child } from "hono/jsx";
import type { RaceScene } from "../scene.ts";

export function Downloads({ race }: { race: RaceScene }): Child {
  return <a href={`/races/${race.id}/results.csv`}>Results for a spreadsheet</a>;
}
