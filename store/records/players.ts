/** The records of players. */
import * as v from "valibot";
import { Count, defineKind, Id, Time } from "./kind.ts";

const PlayerSchema = v.object({
  /** A hash of their cookie or token. The secret itself is never stored. */
  id: Id,
  /** The name that they typed, or else the one that the site gave them. Others may be shown another. */
  name: v.string(),
  /** When they last changed that name. Of two racers with one name, the earlier keeps it plain. */
  namedAt: v.optional(Time),
  /** Set if the operator removed their name. They may not type another. */
  nameRemoved: v.optional(v.literal(true)),
  /** Whether they were made through the JSON API. */
  bot: v.boolean(),
  /** Whether their runs are kept off the watch list. */
  unlisted: v.boolean(),
  /** How many runs they have started. */
  runs: Count,
  /** For each score table, the id of the latest run that they started as ranked. */
  latest: v.record(v.string(), Id),
  /** The modes of the lessons that they have completed. */
  lessons: v.optional(v.array(v.string())),
  /** For each mode that a person has started, as "game mode", the `nth` of their first run of it. */
  firstRuns: v.optional(v.record(v.string(), Count)),
  /** When they last started a run, made a race or changed a setting, if that is known. */
  activeAt: v.optional(Time),
});

export type Player = Readonly<v.InferOutput<typeof PlayerSchema>>;

export const PLAYER = defineKind<Player, [player: string]>({
  name: "player",
  source: "original",
  keySchema: v.strictTuple([Id]),
  schema: PlayerSchema,
});

/** Marks a player whose deletion has begun, so that it can be finished if it is interrupted. */
export const DELETION_UNDER_WAY = defineKind<object, [player: string]>({
  name: "leaving",
  source: "derived",
});
