/** Where a finished run leaves its player: on its leaderboard, or in its race. */
import { isTimed } from "../../engine/catalog.ts";
import { raceIdOf } from "../../engine/contest.ts";
import { finishOf } from "../../engine/merit.ts";
import { totalOf } from "../../store/census.ts";
import { getBests } from "../../store/leaderboards.ts";
import { isRacing, isTooFast, type RunRecord } from "../../store/records.ts";
import { tableOfRun } from "../../store/scores.ts";
import { getStreaks } from "../../store/streaks.ts";
import type { Standing } from "../../views/scores/player_rank.tsx";
import type { Needs } from "../services.ts";
import { queryOf } from "./scores.ts";

type Given = Needs<"catalog" | "db" | "listings" | "now">;

async function readRaceStanding(
  { listings }: Given,
  race: string,
  record: RunRecord,
): Promise<Standing> {
  const isOwn = ({ run, end }: { run: string; end: unknown }): boolean =>
    run === record.id && end !== null;
  const { entrants = [] } =
    await listings.standings(race, ({ entrants }) => entrants.some(isOwn)) ?? {};
  const place = entrants.findIndex(isOwn) + 1;
  return place > 0 ? { race: { place, of: entrants.length } } : {};
}

export async function readStanding(services: Given, record: RunRecord): Promise<Standing> {
  const { catalog, db, listings, now } = services;
  const race = raceIdOf(record.contest);
  if (race) return isRacing(record, now()) ? readRaceStanding(services, race, record) : {};

  const edition = catalog.of(record.run);
  const table = tableOfRun(edition, record);
  const leaderboard = catalog.leaderboardOf(table);
  if (!leaderboard) return {};
  const apart = record.ranked && isTooFast(edition.rules, record);
  const day = record.contest?.day ?? undefined;
  const query = queryOf(leaderboard, { day, bots: apart || record.bot ? "1" : undefined }, now());
  const [[best], [streak]] = await Promise.all([
    getBests(db, record.owner, [table.id], query.period, apart),
    getStreaks(services, record.owner, [table], now()),
  ]);
  const board = { id: leaderboard.id, by: leaderboard.by, day, bots: query.bots };
  if (!best) return { board, streak: streak?.length };

  const { score, won = false, ms, band } = best;
  const [rank, bands] = await Promise.all([
    listings.rank(query, best),
    day && isTimed(table) ? listings.census(query) : undefined,
  ]);
  // What was kept of the census may be from a moment before this result.
  const counted = bands && band !== undefined && !bands.some((other) => other.band === band)
    ? [...bands, { band, count: 1 }]
    : bands;
  return {
    board,
    streak: streak?.length,
    best: { score, won, ms, rank, isThisRun: best.run === record.id },
    field: counted && {
      size: Math.max(totalOf(counted), "place" in rank ? rank.place : 0),
      bands: counted.map((each) => ({
        ...finishOf(each.band),
        count: each.count,
        own: each.band === band,
      })),
    },
  };
}
