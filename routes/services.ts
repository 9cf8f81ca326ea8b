/** What the handlers are given. Each names the part that it needs. */
import type { Edition } from "../editions/edition.ts";
import type { Catalog } from "../engine/catalog.ts";
import type { Database } from "../store/database.ts";
import type { Listings } from "../store/listings.ts";
import type { RunCache } from "../store/moves.ts";
import type { NamePolicy } from "../store/names.ts";
import type { Reviews } from "../store/reviews.ts";
import type { Scheduler } from "../store/scheduler.ts";
import type { ErrorLog } from "./http/error_log.ts";
import type { RateLimiter } from "./http/rate_limit.ts";
import type { Streams } from "./http/streams.ts";

export interface Services {
  readonly catalog: Catalog<Edition>;
  readonly db: Database;
  readonly cache: RunCache;
  readonly listings: Listings;
  readonly reviews: Reviews;
  readonly scheduler: Scheduler;
  readonly streams: Streams;
  readonly limiter: RateLimiter;
  readonly log: ErrorLog;
  readonly names: NamePolicy;
  readonly now: () => number;
}

export type Needs<Name extends keyof Services> = Pick<Services, Name>;
