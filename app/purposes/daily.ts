/**
 * A run of a daily. Everyone gets the same secret deal that day, and each player's first try is ranked
 * if it is finished before the day closes. Later tries, and runs of a closed day, are practice.
 */
import * as v from "valibot";
import { described } from "../../editions/schema.ts";
import { dayOf, isDay } from "../../engine/calendar.ts";
import { type Playable, tableOf } from "../../engine/catalog.ts";
import { type DailyTerms, dailyTerms, isOpen } from "../../engine/contest.ts";
import { listed } from "../../engine/text.ts";
import { writeAttempt } from "../../store/contests/attempts.ts";
import { getDaily, getDailyTry, openDaily } from "../../store/contests/dailies.ts";
import type { ScoredResult } from "../../store/ranking/score_sheet.ts";
import { writeResult } from "../../store/ranking/scores.ts";
import type { DailyContest } from "../../store/records/contests.ts";
import { Day } from "../../store/records/kind.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { getRunEntry } from "../../store/runs/runs.ts";
import { finishOfRun } from "../../store/runs/timing.ts";
import { flag, foldedText, optional } from "../fields.ts";
import { Problem, quoted } from "../problem.ts";
import { findEdition, type StartRequest } from "../runs/find_edition.ts";
import { definePurpose, type Starting } from "./purpose.ts";
import { staysSecret } from "./secrecy.ts";

const DailyPurposeSchema = v.object({
  kind: v.literal("daily"),
  /** Which daily it is, and of which day. */
  series: v.string(),
  day: Day,
  /** Whether this is its player's ranked try, as of its last move. */
  counts: v.boolean(),
});

type DailyPurpose = v.InferOutput<typeof DailyPurposeSchema>;
type DailyRun = RunRecord<DailyPurpose>;

const FIELDS = {
  daily: optional(described(flag("daily"), "Today's daily of this mode.")),
  day: optional(v.pipe(
    foldedText("day"),
    v.check(
      (day) => day === "" || isDay(day),
      ({ input }) => `${quoted(input)} is not a day such as 2026-12-25.`,
    ),
    v.description("A closed day of a daily to practise, such as 2026-12-25."),
  )),
  again: optional(
    described(flag("again"), "With day: practise it while it is open, after your try."),
  ),
};

function termsOf({ series, day }: DailyPurpose): DailyTerms {
  return dailyTerms(series, day);
}

function isRanked({ purpose, run }: DailyRun, now: number): boolean {
  return purpose.counts && (run.outcome !== null || isOpen(termsOf(purpose), now));
}

/**
 * A run of a future day's daily can only have been started while a clock was wrong. It is not
 * resumed until that day comes.
 */
function isResumable(record: RunRecord | null | undefined, now: number): record is DailyRun {
  if (record?.purpose.kind !== "daily" || record.run.outcome) return false;
  const daily = record as DailyRun;
  return isRanked(daily, now) && daily.purpose.day <= dayOf(now);
}

function resultOf(edition: Playable, record: DailyRun): ScoredResult | undefined {
  const finish = record.purpose.counts && finishOfRun(edition.rules, record);
  // It counts on the day that it was started, even if it ends after midnight.
  return finish
    ? { table: tableOf(edition, true), record, day: record.purpose.day, finish }
    : undefined;
}

/** The day's contest that a request asks for. It is created if this is the first request for it. */
async function findContest(
  { services: { catalog, db, now }, visitor }: Starting,
  request: StartRequest<typeof FIELDS>,
): Promise<DailyContest> {
  const { day, again, version } = request;
  const edition = findEdition(catalog, request);
  if (!edition.daily) {
    const dailies = catalog.dailies.map(({ rules }) => `the ${rules.game}'s ${rules.mode} mode`);
    throw new Problem(
      "invalid",
      `Only a daily takes a day or daily. Those are of ${listed(dailies)}.`,
    );
  }
  const terms = dailyTerms(edition.daily.series, day || dayOf(now()));
  // Naming a day asks for practice, which a day that is still open allows only after the player's try.
  if (day && isOpen(terms, now())) {
    const opened = again && await getDaily(db, terms);
    const tried = opened &&
      await getDailyTry(db, visitor.player, catalog.listingOf(opened.deal), terms);
    if (!tried) throw new Problem("forbidden", staysSecret(terms));
  }
  // The day's first player must not be able to choose an old version of the rules for everybody else.
  const contest = await openDaily(db, terms, catalog.versionsOf(edition.rules).at(-1)!.rules);
  if (version !== undefined && version !== contest.deal.version) {
    throw new Problem(
      "invalid",
      `The daily of ${terms.day} is under version ${contest.deal.version}.`,
    );
  }
  return contest;
}

export const DAILY = definePurpose({
  kind: "daily",
  schema: DailyPurposeSchema,
  noun: "A daily",
  fields: FIELDS,
  choosingFields: ["daily", "day"],
  isAskedFor: ({ daily, day }, namedEdition) => Boolean(daily || day || namedEdition().daily?.only),

  async start(starting, request) {
    const { catalog, db, now } = starting.services;
    const contest = await findContest(starting, request);
    const edition = catalog.listingOf(contest.deal);
    const table = tableOf(edition, true).id;
    const isStillOpen = isOpen(contest, now());
    // A request that names only the mode first resumes an unfinished try of yesterday's.
    const resumesEarlier = !request.daily && !request.day;

    return starting.startOrResume(edition, async (player) => {
      const latest = resumesEarlier ? await getRunEntry(db, player.latest[table] ?? "") : undefined;
      const tried = isStillOpen ? await getDailyTry(db, player, edition, contest) : undefined;
      for (const entry of [latest, tried]) {
        if (isResumable(entry?.value, now())) return { ...entry, value: entry.value };
      }
      const counts = isStillOpen && !tried;
      const purpose: DailyPurpose = {
        kind: "daily",
        series: edition.daily!.series,
        day: contest.day,
        counts,
      };
      return { purpose, deal: contest.deal, table: counts ? table : undefined };
    });
  },

  stakesOf: (record, now) => isRanked(record, now) ? "ranked" : "practice",
  contestOf: termsOf,
  whyHidden: ({ now }, { purpose }) =>
    isOpen(termsOf(purpose), now()) ? staysSecret(termsOf(purpose)) : undefined,
  isWatchable: ({ purpose, activeAt }) => !isOpen(termsOf(purpose), activeAt),

  afterMoves: ({ before, after }): DailyPurpose => ({
    ...after.purpose,
    counts: isRanked(before, after.activeAt),
  }),

  async reward({ db, write, edition, after }) {
    const result = resultOf(edition, after);
    if (result) await writeResult(db, write, result);
  },

  resultOf,

  writeIndexes(write, _edition, record) {
    if (record.purpose.counts) writeAttempt(write, record, termsOf(record.purpose).id);
  },

  disqualify: (_db, _write, _edition, { purpose }): DailyPurpose => ({ ...purpose, counts: false }),
});
