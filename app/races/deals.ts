/** Everyone in a live race asks for its deal at once, so each process deals a race only once. */
import QuickLRU from "quick-lru";
import { type Run, startRun } from "../../engine/run.ts";
import type { Race } from "../../store/records/contests.ts";
import { oncePerApp, type Services } from "../services.ts";

const dealsOf = oncePerApp(() => new QuickLRU<string, Run>({ maxSize: 20 }));

/** A race's run at turn 0. Its edition must have been loaded. */
export function dealOf(services: Services, { id, deal }: Race): Run {
  const deals = dealsOf(services);
  if (!deals.has(id)) deals.set(id, startRun(services.catalog.of(deal).rules, deal));
  return deals.get(id)!;
}
