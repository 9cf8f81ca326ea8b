/**
 * A run's purpose is why it is played: for practice, for a leaderboard, as a daily, and so on. The run's
 * record holds it as a tagged value. Each kind has one module, which says how such a run starts, who may
 * see it and what its end earns. Other code asks that module, and never tests the tag itself.
 */
import * as v from "valibot";
import type { Listing } from "../../editions/edition.ts";
import type { Playable } from "../../engine/catalog.ts";
import type { ContestTerms } from "../../engine/contest.ts";
import type { Deal, Run } from "../../engine/run.ts";
import type { Database, Entry } from "../../store/kv/database.ts";
import type { Write } from "../../store/kv/write.ts";
import type { ScoredResult } from "../../store/ranking/score_sheet.ts";
import type { Player } from "../../store/records/players.ts";
import type { Purpose, RunRecord } from "../../store/records/runs.ts";
import type { Opening } from "../../store/runs/opening.ts";
import type { PlayerRank } from "../../views/scores/player_rank.tsx";
import type { NextRun } from "../../views/screen.ts";
import type { Visitor } from "../players/visitors.ts";
import type { StartRequest } from "../runs/find_edition.ts";
import type { Services } from "../services.ts";

/** What a new run is made from. */
export interface NewRun {
  readonly purpose: Purpose;
  readonly deal: Pick<Deal, "seed" | "setup">;
  /**
   * Set on a ranked run: the id of its score table. The run is stored as its player's latest in
   * that table, so that asking for another resumes it.
   */
  readonly table?: string;
  /** Moves to start with. Such a run has no time, since its first move was made in another run. */
  readonly opening?: Opening;
  /** Other records that must be unchanged for it to start. */
  readonly checks?: readonly Deno.AtomicCheck[];
  /** Other records to store with it. */
  readonly alsoWrite?: Write;
  /** The run at turn 0, if the purpose has dealt it already. */
  readonly dealt?: Run;
  /** When its clock started, if that is not to be at its first move. */
  readonly startedAt?: number;
}

export interface Started {
  readonly entry: Entry<RunRecord>;
  readonly resumed: boolean;
}

/**
 * Says what to start, or gives an existing run to resume. It is called again, with the player's
 * record read again and `isRepeat` set, whenever the write conflicts with another.
 */
export type Decide = (
  player: Player,
  isRepeat: boolean,
) => Promise<NewRun | Entry<RunRecord>> | NewRun;

/** What a purpose is given to start a run with. */
export interface Starting {
  readonly services: Services;
  readonly visitor: Visitor;
  /** Starts or resumes the visitor's run under these rules, as `decide` says. */
  readonly startOrResume: (edition: Listing, decide: Decide) => Promise<Started>;
  /** Another run, if the visitor may see it and its seed is public. Otherwise this throws. */
  readonly findDisclosedRun: (id: string) => Promise<RunRecord>;
}

/**
 * A batch of moves that is about to be committed. Whatever is added to `write` is committed with
 * it.
 */
export interface Moving<RunPurpose extends Purpose> {
  readonly db: Database;
  readonly write: Write;
  readonly edition: Playable;
  readonly before: RunRecord<RunPurpose>;
  readonly after: RunRecord<RunPurpose>;
}

/** What a run counts for. */
export type Stakes = "ranked" | "race" | "practice";

/** One kind of purpose. The comment on each optional member ends with its default. */
export interface PurposeRules<
  RunPurpose extends Purpose = Purpose,
  Fields extends v.ObjectEntries = v.ObjectEntries,
> {
  readonly kind: RunPurpose["kind"];
  /** The stored value. Backups are checked against it. */
  readonly schema: v.GenericSchema<RunPurpose>;

  // How it starts.

  /** What to call such a run at the start of a sentence, such as "A race". */
  readonly noun: string;
  /** The fields of a request for a run that it reads, besides `game`, `mode`, `version` and `name`. */
  readonly fields: Fields;
  /** Those of its fields that choose the game to be dealt. They cannot be mixed with another purpose's. */
  readonly choosingFields: readonly string[];
  /** Whether a request is for this purpose. The first in the list that says yes gets it. */
  isAskedFor(request: StartRequest<Fields>, namedEdition: () => Listing): boolean;
  start(starting: Starting, request: StartRequest<Fields>): Promise<Started>;

  // What it counts for, and who may see it.

  /** What the run counts for at this time. By default it is practice. */
  stakesOf?(record: RunRecord<RunPurpose>, now: number): Stakes;
  /** The contest that it belongs to, which keeps its seed secret and refuses hints while it is open. By default none. */
  contestOf?(purpose: RunPurpose): ContestTerms;
  /** Why somebody other than its player may not see it now, if they may not. By default anyone may. */
  whyHidden?(
    services: Services,
    record: RunRecord<RunPurpose>,
    viewer?: string,
  ): Promise<string | undefined> | string | undefined;
  /** Whether the watch list may show it while it is being played. By default not. */
  isWatchable?(record: RunRecord<RunPurpose>): boolean;

  // What its moves and its end do.

  /** Returns its purpose after these moves, which may be of another kind. By default that does not change. */
  afterMoves?(moving: Moving<RunPurpose>): Promise<Purpose> | Purpose;
  /** Adds what its end earns to the write that ends it. By default it earns nothing. */
  reward?(moving: Moving<RunPurpose>): Promise<void> | void;
  /**
   * Its result for the leaderboards. `verify` and a restore rebuild the leaderboards from these. By
   * default nothing.
   */
  resultOf?(edition: Playable, record: RunRecord<RunPurpose>): ScoredResult | undefined;
  /**
   * The rank to show its player once it has ended. By default that is their place on its mode's
   * leaderboard.
   */
  playerRankOf?(services: Services, record: RunRecord<RunPurpose>): Promise<PlayerRank>;
  /** Whether solving a puzzle in it takes that puzzle off its player's misses. By default not. */
  clearsMisses?(purpose: RunPurpose): boolean;
  /** The main button once it has ended. By default that starts a ranked run of the same mode. */
  nextRunOf?(record: RunRecord<RunPurpose>): NextRun;

  // Upkeep.

  /** Adds its own index entries, when it is started and when it is restored. By default it has none. */
  writeIndexes?(write: Write, edition: Playable, record: RunRecord<RunPurpose>): void;
  /** Removes those entries, in the write that deletes it. */
  deleteIndexes?(db: Database, write: Write, record: RunRecord<RunPurpose>): Promise<void>;
  /** Returns its purpose once it has been disqualified. By default that does not change. */
  disqualify?(
    db: Database,
    write: Write,
    edition: Playable,
    record: RunRecord<RunPurpose>,
  ): Promise<Purpose> | Purpose;
  /** Whether `prune` must keep it however old it is. By default it is kept if it has a result. */
  mustBeKept?(db: Database, edition: Playable, record: RunRecord<RunPurpose>): Promise<boolean>;
}

/**
 * Checks that a purpose's parts fit each other, and then forgets their types so that all purposes can share
 * one list. That is safe because a run is only ever handed to the rules whose kind it has.
 */
export function definePurpose<RunPurpose extends Purpose, Fields extends v.ObjectEntries>(
  rules: PurposeRules<RunPurpose, Fields>,
): PurposeRules {
  return rules as unknown as PurposeRules;
}
