/**
 * A backup is lines of JSON: a header, a `[key, value]` for each record, and a trailer with the
 * count and the SHA-256 of everything before it. Indexes are left out and made again on restore,
 * which is why a backup taken while people play is still consistent.
 */
import * as v from "valibot";
import { FORMAT } from "../store/write.ts";

/** A backup's format is that of the records in it. */
export const BACKUP_HEADER = { gloam: "backup", format: FORMAT } as const;

const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{16,32}$/));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(Date.parse("9999-12-31")));
const Deal = v.object({ game: v.string(), mode: v.string(), version: Count, seed: v.string() });
const Day = v.pipe(v.string(), v.isoDate());
const Terms = v.object({
  id: v.string(),
  closesAt: Time,
  day: v.nullable(Day),
});
const Run = v.object({
  ...Deal.entries,
  turn: Count,
  state: v.object({}),
  outcome: v.nullable(v.object({ won: v.boolean(), score: Count, cause: v.string() })),
});

function line(key: v.TupleItems, value: v.ObjectEntries): v.GenericSchema {
  return v.strictTuple([v.strictTuple(key), v.object(value)]);
}

export const Header = v.object({ gloam: v.literal(BACKUP_HEADER.gloam), format: Count });
export const Trailer = v.strictObject({ records: Count, sha256: v.string() });

/** A record of any format, before it is upgraded. */
export const AnyLine = v.strictTuple([
  v.array(v.union([v.string(), v.number()])),
  v.object({ format: Count }),
]);

export const CurrentLine = v.union([
  line([v.literal("past"), Id, v.literal("log"), Count], { moves: v.string() }),
  line([v.literal("past"), Id, v.picklist(["turn", "stage"]), Count], { run: Run }),
  line([v.literal("run"), Id], {
    id: Id,
    owner: Id,
    bot: v.boolean(),
    nth: Count,
    ranked: v.boolean(),
    contest: v.nullable(Terms),
    seat: v.optional(v.object({ number: Count, line: Id, stageAtClose: v.optional(Count) })),
    endedStreak: v.optional(v.literal(true)),
    startedAt: v.optional(Time),
    activeAt: Time,
    run: Run,
    tail: v.string(),
  }),
  line([v.literal("player"), Id], {
    id: Id,
    name: v.string(),
    runs: Count,
    latest: v.record(v.string(), Id),
    activeAt: v.optional(Time),
    lessons: v.optional(v.array(v.string())),
  }),
  line([v.literal("contest"), v.string()], { ...Terms.entries, day: Day, deal: Deal }),
  line([v.literal("contest"), Id], {
    ...Terms.entries,
    deal: Deal,
    maker: v.nullable(Id),
    madeAt: Time,
    allowsBots: v.boolean(),
    line: Id,
    earlier: v.array(Id),
    next: v.nullable(Id),
  }),
]);
