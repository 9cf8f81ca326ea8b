/** What the application works with: the database, the games, and the few things that one process shares. */
import type { SiteCatalog } from "../editions/edition.ts";
import type { Catalog } from "../engine/catalog.ts";
import type { Database } from "../store/kv/database.ts";
import type { NamePolicy } from "./players/names.ts";
import type { RateLimiter } from "./rate_limit.ts";
import type { Scheduler } from "./scheduler.ts";

/**
 * The services that are needed to read and change stored games. The operator's commands have only
 * this.
 */
export interface GameStore {
  readonly db: Database;
  readonly catalog: Catalog;
}

export interface Services extends GameStore {
  readonly catalog: SiteCatalog;
  readonly scheduler: Scheduler;
  readonly limiter: RateLimiter;
  readonly names: NamePolicy;
  /** The time in milliseconds since 1970. Tests supply a clock of their own. */
  readonly now: () => number;
}

/**
 * Makes something, such as a cache, the first time that it is asked for, and keeps one for each set of
 * services. A feature can then own its state, and none of it is loaded or built until it is used.
 */
export function oncePerApp<Value>(
  create: (services: Services) => Value,
): (services: Services) => Value {
  const values = new WeakMap<Services, Value>();
  return (services) => {
    if (!values.has(services)) values.set(services, create(services));
    return values.get(services)!;
  };
}
