/**
 * A run in a race. It counts in that race's standings, and on no leaderboard. Until the race closes
 * it can be seen only by its host, and by racers who have played to the end. If it is unfinished
 * then, it becomes practice.
 */
import { lazyModule } from "../../editions/lazy_module.ts";
import { described } from "../../editions/schema.ts";
import type { RaceTerms } from "../../engine/contest.ts";
import { wasGivenUp } from "../../engine/run.ts";
import { getAttempt, writeAttempt } from "../../store/contests/attempts.ts";
import {
  deleteRaceEntry,
  isRaceRun,
  isRacing,
  purposeAtClose,
  purposeWithSplits,
  raceEntryOf,
  type RacePurpose,
  RacePurposeSchema,
  writeRaceEntry,
} from "../../store/contests/entries.ts";
import { getRace } from "../../store/contests/races.ts";
import { ATTEMPT, RACE_REMOVED } from "../../store/records/contests.ts";
import { foldedText, optional } from "../fields.ts";
import { findRace, isHost } from "../races/find_race.ts";
import type { Services } from "../services.ts";
import { LESSON } from "./lesson.ts";
import { definePurpose } from "./purpose.ts";

const loadEntering = lazyModule<typeof import("../races/entering.ts")>(
  import.meta.resolve("../races/entering.ts"),
);

function termsOf({ race, closesAt, isLive }: RacePurpose): RaceTerms {
  return { kind: "race", id: race, closesAt, isLive };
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
    const { decideEntry } = await loadEntering();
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
    const race = viewer && purpose.isLive && await getRace(services.db, purpose.race);
    if (race && isHost(race, viewer)) return undefined;
    return "Until a race closes, its runs are open only to those who have played it to the end.";
  },

  isWatchable: ({ purpose, activeAt }) => activeAt >= purpose.closesAt,

  afterMoves({ write, edition: { rules }, before, after }) {
    if (after.activeAt >= after.purpose.closesAt) return purposeAtClose(rules, before);
    // Most moves change nothing in the standings, and so write nothing there.
    const stages = raceEntryOf(rules, after).stage - raceEntryOf(rules, before).stage;
    // Without a goal the list would grow for ever, and every move would pay to store it again.
    const hasNewSplits = stages > 0 && rules.goal !== undefined;
    const purpose = hasNewSplits ? purposeWithSplits(rules, after, stages) : after.purpose;
    if (stages !== 0 || after.run.outcome) writeRaceEntry(write, rules, { ...after, purpose });
    return purpose;
  },

  reward: (moving) => moving.edition.lesson && LESSON.reward?.(moving),

  playerRankOf: () => Promise.resolve({}),

  writeIndexes(write, { rules }, record) {
    writeAttempt(write, record, record.purpose.race);
    writeRaceEntry(write, rules, record);
  },

  async deleteIndexes(db, write, record) {
    await deleteRaceEntry(db, write, record);
    const { owner, id, purpose: { race } } = record;
    write.delete(ATTEMPT.key(owner, race)).delete(RACE_REMOVED.key(race, id));
  },

  // The `ATTEMPT` record stays, so the player cannot enter again.
  async disqualify(db, write, { rules }, record): Promise<RacePurpose> {
    await deleteRaceEntry(db, write, record);
    const purpose = { ...record.purpose, entry: null };
    writeRaceEntry(write, rules, { ...record, purpose });
    return purpose;
  },
});
