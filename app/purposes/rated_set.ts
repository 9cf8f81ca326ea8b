/**
 * A rated set of puzzles. It is planned from its player's rating and from the puzzles that they have
 * had, and its end changes both. A player has one in play in each game, and asking for another
 * resumes it. So sets end in the order in which they began, which is the order that a rebuild uses.
 */
import * as v from "valibot";
import { nameOf } from "../../engine/catalog.ts";
import type { Ruleset } from "../../engine/game.ts";
import { planAdaptiveSet, writePlan } from "../../engine/puzzles/plan.ts";
import { chanceOf } from "../../engine/rng.ts";
import { newSecret } from "../../store/ids.ts";
import { PUZZLE_PROGRESS } from "../../store/records/puzzles.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { getRunEntry } from "../../store/runs/runs.ts";
import { loadPuzzleEdition } from "../puzzles/finding.ts";
import { hasHadIn, progressAfter } from "../puzzles/progress.ts";
import { isProvisional, NEWCOMER, startingGrade } from "../puzzles/rating.ts";
import { findEdition } from "../runs/find_edition.ts";
import { definePurpose } from "./purpose.ts";

const RatedSchema = v.object({
  kind: v.literal("rated"),
  /** Its player's rating when it began. `stats` works out from this what was expected of them. */
  rating: v.number(),
});

type Rated = v.InferOutput<typeof RatedSchema>;

export function isRatedSet(record: RunRecord | null): record is RunRecord<Rated> {
  return record?.purpose.kind === "rated";
}

/** The key of a game's rated set in `Player.latest`. Every version shares it, as they share a rating. */
export function latestSetKey({ game, mode }: Ruleset): string {
  return nameOf({ game, mode, version: 1 });
}

export const RATED_SET = definePurpose({
  kind: "rated",
  schema: RatedSchema,
  noun: "A rated set",
  fields: {},
  choosingFields: [],
  isAskedFor: (_request, namedEdition) => namedEdition().isRated === true,

  async start({ services: { catalog, db }, startOrResume }, request) {
    const edition = await loadPuzzleEdition(catalog, findEdition(catalog, request).rules);
    const { bank, rules } = edition;
    const table = latestSetKey(rules);
    return startOrResume(edition, async (player) => {
      const { value: latest, ...entry } = await getRunEntry(db, player.latest[table] ?? "");
      if (isRatedSet(latest) && !latest.run.outcome) {
        await catalog.load(latest.run);
        return { ...entry, value: latest };
      }
      // This is read after the latest set, so that it includes that set.
      const { value: progress } = await db.get(PUZZLE_PROGRESS.key(player.id, rules.game));
      const [seed, rating] = [newSecret(), Math.round((progress ?? NEWCOMER).rating)];
      const hasHad = hasHadIn(progress, rules.version);
      const plan = planAdaptiveSet(bank, startingGrade(rating), chanceOf(seed)("plan"), hasHad);
      const purpose: Rated = { kind: "rated", rating };
      return { purpose, deal: { seed, setup: writePlan(plan) }, table };
    });
  },

  stakesOf: () => "ranked",
  isWatchable: () => true,

  async reward({ db, write, edition, after }) {
    const entry = await db.get(PUZZLE_PROGRESS.key(after.owner, after.run.game));
    write.check(entry).set(entry.key, progressAfter(entry.value, edition, after));
  },

  async playerRankOf({ db }, { id, owner, run }) {
    const { value: progress } = await db.get(PUZZLE_PROGRESS.key(owner, run.game));
    const change = progress?.history.find((set) => set.run === id);
    if (!progress || !change) return {};
    const provisional = change === progress.history.at(-1) && isProvisional(progress);
    return { rating: { from: change.from, to: change.to, provisional } };
  },

  disqualify: () => ({ kind: "practice" }),

  // Deleting a set that was left unfinished would spare its player the misses in it.
  mustBeKept: (_db, _edition, { run }) => Promise.resolve(run.turn > 0),
});
