/**
 * The runs that this process has recently started, resumed or played a move in. A move in a cached
 * run needs only a commit, with no read from KV before it. An out-of-date copy does no harm: the
 * commit fails its versionstamp check, and the run is read again.
 */
import QuickLRU from "quick-lru";
import type { Entry } from "../../store/kv/database.ts";
import type { RunRecord } from "../../store/records/runs.ts";
import { oncePerApp } from "../services.ts";

const CACHED_RUNS = 2_000;

export const runCacheOf = oncePerApp(() =>
  new QuickLRU<string, Entry<RunRecord>>({ maxSize: CACHED_RUNS })
);
