/**
 * A run in a race. It counts in that race's standings, and on no leaderboard. Until the race closes
 * it can be seen only by racers who have played to the end. If it is unfinished then, it becomes
 * practice.
 */
import { described } from "../../editions/schema.ts";
import { isOpen, MAX_RACERS, type RaceTerms } from "../../engine/contest.ts";
import { wasGivenUp } from "../../engine/run.ts";
import { getAttempt, writeAttempt } from "../../store/contests/attempts.ts";
import {
  deleteRaceEntry,
  isRaceRun,
  listRaceEntries,
  purposeAtClose,
  raceEntryOf,
  type RacePurpose,
  RacePurposeSchema,
  type RaceRun,
  writeRaceEntry,
} from "../../store/contests/entries.ts";
import { getRaceRecord } from "../../store/contests/races.ts";
import type { Entry } from "../../store/kv/database.ts";
import { ATTEMPT, RACE_ENTRY } from "../../store/records/contests.ts";
import type { Player } from "../../store/records/players.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { foldedText, optional } from "../fields.ts";
import { Problem } from "../problem.ts";
import { findRace, noSuchRace } from "../races/find_race.ts";
import type { Services } from "../services.ts";
import { definePurpose, type NewRun } from "./purpose.ts";

function termsOf({ race, closesAt }: RacePurpose): RaceTerms {
  return { kind: "race", id: race, closesAt };
}

/** Whether the run counts in its race: it ended before the close, or still can. */
function isRacing({ purpose, run }: RaceRun, now: number): boolean {
  if (!purpose.entry || purpose.entry.stageAtClose !== undefined) return false;
  return run.outcome !== null || now < purpose.closesAt;
}

/**
 * The number is picked at random, since racers who enter at once would all conflict over the lowest
 * free one.
 */
function pickEntryNumber(taken: ReadonlyMap<number, unknown>): number {
  const free = Array.from({ length: MAX_RACERS }, (_, number) => number).filter((number) =>
    !taken.has(number)
  );
  if (free.length === 0) {
    throw new Problem("conflict", `This race is full: it holds ${MAX_RACERS} players.`);
  }
  return free[Math.floor(Math.random() * free.length)];
}

/**
 * A player's one try at a race: a new run, or the one that they have in play. It throws if they
 * cannot enter.
 */
async function decideEntry(
  { db, now }: Services,
  id: string,
  player: Player,
  isRepeat: boolean,
): Promise<NewRun | Entry<RunRecord>> {
  // The first attempt guesses a free number, to save reading every entry. Entries are read before
  // the player's try, since a duplicate of this very request may be taking the last free one.
  const taken = isRepeat ? await listRaceEntries(db, id) : new Map();
  const [stored, tried] = await Promise.all([getRaceRecord(db, id), getAttempt(db, player.id, id)]);
  const race = stored.value;
  if (!race) throw noSuchRace();
  if (!isOpen(race, now())) throw new Problem("conflict", "This race has closed.");
  if (tried) {
    if (!isRaceRun(tried.value) || !isRacing(tried.value, now())) {
      throw new Problem(
        "conflict",
        "Your entry in this race was removed, and each player has one try.",
      );
    }
    if (!tried.value.run.outcome) return { ...tried, value: tried.value };
    throw new Problem("conflict", "Your run in this race has ended, and each player has one try.");
  }
  if (player.bot && !race.allowsBots) {
    throw new Problem("forbidden", "This race's maker has not allowed bots.");
  }
  const number = pickEntryNumber(taken);
  const purpose: RacePurpose = {
    kind: "race",
    race: id,
    closesAt: race.closesAt,
    entry: { number, series: race.series },
  };
  return {
    purpose,
    deal: race.deal,
    checks: [stored, { key: RACE_ENTRY.key(id, number), versionstamp: null }],
  };
}

/** Whether a player has played a race to its end. Giving up does not count. */
async function hasPlayedToTheEnd(
  { catalog, db, now }: Services,
  player: string,
  race: string,
): Promise<boolean> {
  const own = (await getAttempt(db, player, race))?.value;
  if (!isRaceRun(own) || !own.run.outcome || !isRacing(own, now())) return false;
  return !wasGivenUp((await catalog.load(own.run)).rules, own.run);
}

export const RACE = definePurpose({
  kind: "race",
  schema: RacePurposeSchema,
  noun: "A race",
  fields: {
    race: optional(
      described(foldedText("race"), "The id of a race to enter. Only name may go with it."),
    ),
  },
  choosingFields: ["race"],
  isAskedFor: ({ race }) => race !== undefined,

  async start({ services, startOrResume }, { race = "" }) {
    const { id, deal } = await findRace(services.db, race);
    return startOrResume(
      services.catalog.listingOf(deal),
      (player, isRepeat) => decideEntry(services, id, player, isRepeat),
    );
  },

  stakesOf: (record, now) => isRacing(record, now) ? "race" : "practice",
  contestOf: termsOf,

  async whyHidden(services, { purpose }, viewer) {
    if (services.now() >= purpose.closesAt) return undefined;
    if (viewer && await hasPlayedToTheEnd(services, viewer, purpose.race)) return undefined;
    return "Until a race closes, its runs are open only to those who have played it to the end.";
  },

  isWatchable: ({ purpose, activeAt }) => activeAt >= purpose.closesAt,

  afterMoves({ write, edition: { rules }, before, after }) {
    if (after.activeAt >= after.purpose.closesAt) return purposeAtClose(rules, before);
    // Most moves change nothing in the standings, and so write nothing there.
    const entry = raceEntryOf(rules, after);
    if (entry.end || entry.stage !== raceEntryOf(rules, before).stage) {
      writeRaceEntry(write, rules, after);
    }
    return after.purpose;
  },

  async playerRankOf(services, record) {
    if (!isRacing(record, services.now())) return {};
    const { readStandings } = await import("../races/standings.ts");
    const { entries = [] } = await readStandings(services, record.purpose.race) ?? {};
    const place = entries.findIndex(({ run }) => run === record.id) + 1;
    return place > 0 ? { race: { place, of: entries.length } } : {};
  },

  writeIndexes(write, { rules }, record) {
    writeAttempt(write, record, record.purpose.race);
    writeRaceEntry(write, rules, record);
  },

  async deleteIndexes(db, write, record) {
    await deleteRaceEntry(db, write, record);
    write.delete(ATTEMPT.key(record.owner, record.purpose.race));
  },

  // The `ATTEMPT` record stays, so the player cannot enter again.
  async disqualify(db, write, _edition, record): Promise<RacePurpose> {
    await deleteRaceEntry(db, write, record);
    return { ...record.purpose, entry: null };
  },
});
