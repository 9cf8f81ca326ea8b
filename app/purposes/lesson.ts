/** A run of a lesson. It is never on the watch list, and completing it ticks that lesson off for its player. */
import * as v from "valibot";
import { PLAYER } from "../../store/records/players.ts";
import { findEdition } from "../runs/find_edition.ts";
import { checkDiagram, PRACTICE_FIELDS } from "./practice.ts";
import { definePurpose } from "./purpose.ts";

/** A lesson's board is fixed, so every run of one has the same seed. */
export const LESSON_SEED = "lesson";

export const LESSON = definePurpose({
  kind: "lesson",
  schema: v.object({ kind: v.literal("lesson") }),
  noun: "A lesson",
  // A seed is accepted and ignored, and a diagram is refused with the lesson's own reason.
  fields: PRACTICE_FIELDS,
  choosingFields: ["seed", "setup"],
  isAskedFor: (_request, namedEdition) => namedEdition().lesson !== undefined,

  async start({ services, startOrResume }, request) {
    const edition = await services.catalog.load(findEdition(services.catalog, request).rules);
    checkDiagram(edition, request.setup);
    return startOrResume(
      edition,
      () => ({ purpose: { kind: "lesson" }, deal: { seed: LESSON_SEED } }),
    );
  },

  async reward({ db, write, after: { owner, run } }) {
    if (!run.outcome?.won) return;
    const entry = await db.get(PLAYER.key(owner));
    const lessons = entry.value?.lessons ?? [];
    if (!entry.value || lessons.includes(run.mode)) return;
    write.check(entry).set(entry.key, { ...entry.value, lessons: [...lessons, run.mode] });
  },
});
