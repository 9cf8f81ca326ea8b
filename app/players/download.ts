/** Everything that is stored about a player, as one JSON document for them to keep. */
import { dailyDayOf, raceIdOf } from "../../engine/contest.ts";
import { walkRacesMade } from "../../store/contests/races.ts";
import { readBelongings } from "../../store/players/belongings.ts";
import type { Player } from "../../store/records/players.ts";
import { walkHistory } from "../../store/runs/runs.ts";
import { readPuzzleData } from "../puzzles/standing.ts";
import { readPersonalBests } from "../ranking/personal_bests.ts";
import { jsonWithMoves, openJson } from "../runs/recording.ts";
import { outlineOf } from "../runs/scene.ts";
import type { Pace } from "../scheduler.ts";
import type { Services } from "../services.ts";
import { publicName } from "./names.ts";

/** The version of the download's own shape. Fields are only ever added to it. */
const DOWNLOAD_FORMAT = 1;

/**
 * Yields the document's text in parts, one run at a time. It withholds a run's seed for as long as
 * that run's page does.
 */
export async function* downloadParts(
  services: Services,
  pace: Pace,
  player: Player,
): AsyncGenerator<string> {
  const { db, names } = services;
  const { id, name, unlisted, lessons = [] } = player;
  yield openJson({
    format: DOWNLOAD_FORMAT,
    name,
    shownAs: await publicName(player, names),
    unlisted,
    records: await readPersonalBests(services, id),
    races: await Array.fromAsync(walkRacesMade(db, id), (race) => race.id),
    lessons,
    ...await readBelongings(db, id),
    // This comes last, to replace the stored misses, of which some may still be secret.
    ...await readPuzzleData(services, id),
  }, "runs");

  let separator = "\n";
  for await (const record of walkHistory(db, id)) {
    await services.catalog.load(record.run);
    const { id, game, mode, version, ranked, contest, seed, setup, turn, outcome, ms } = outlineOf(
      services,
      record,
    );
    const when = {
      day: dailyDayOf(contest) ?? null,
      race: raceIdOf(contest),
      at: new Date(record.activeAt),
    };
    const fields = { id, game, mode, version, ranked, ...when, seed, setup, turn, outcome, ms };
    yield separator;
    yield* jsonWithMoves(db, pace, fields, record);
    separator = ",\n";
  }
  yield "\n]}\n";
}
