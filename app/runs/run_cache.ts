/**
 * The runs that this process has lately read or written, so that a move is one trip to KV and not two.
 * Every commit is checked against the versionstamp, so an out-of-date copy does no harm.
 */
import QuickLRU from "quick-lru";
import type { Entry } from "../../store/kv/database.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { oncePerApp } from "../services.ts";

const CACHED_RUNS = 2_000;

export const runCacheOf = oncePerApp(() =>
  new QuickLRU<string, Entry<RunRecord>>({ maxSize: CACHED_RUNS })
);
