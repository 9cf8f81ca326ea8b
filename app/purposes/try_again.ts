/** "Try again from here": an unranked run that starts with a copy of the first moves of a finished one. */
import pLimit from "p-limit";
import * as v from "valibot";
import { described } from "../../editions/schema.ts";
import { stageOf } from "../../engine/run.ts";
import { checked, foldedText, optional, wholeNumber } from "../fields.ts";
import { Problem } from "../problem.ts";
import { definePurpose } from "./purpose.ts";

/** The copy is made in one commit, and KV limits a commit to 1,000 changes and 800 KiB. */
const MAX_TURNS_COPIED = 10_000;
const MAX_STAGES_COPIED = 300;

/** A copy is held in memory until it is committed, so copies are made one at a time. */
const oneAtATime = pLimit(1);

function tooFar(): Problem {
  return new Problem(
    "invalid",
    `A run can be tried again only within its first ${MAX_TURNS_COPIED} turns and ${MAX_STAGES_COPIED} floors.`,
  );
}

export const TRY_AGAIN = definePurpose({
  kind: "try again",
  schema: v.object({ kind: v.literal("try again") }),
  noun: "A run that is tried again",
  fields: {
    from: optional(
      described(
        foldedText("from"),
        "The id of a finished run to try again. Only turn and name may go with it.",
      ),
    ),
    turn: optional(described(wholeNumber("turn", 0), "With from: how many of its moves to keep.")),
  },
  choosingFields: ["from"],
  isAskedFor: ({ from }) => from !== undefined,

  async start({ services, visitor: { client }, startOrResume, findDisclosedRun }, request) {
    services.limiter.count("analyses and downloads", client);
    const source = await findDisclosedRun(request.from ?? "");
    const turn = checked(wholeNumber("turn", 0, source.run.turn - 1), request.turn ?? 0);
    if (turn > MAX_TURNS_COPIED) throw tooFar();

    const edition = services.catalog.of(source.run);
    const reviews = (await import("../reviews/reviews.ts")).reviewsOf(services);
    const run = await reviews.turn(edition, source, turn, services.scheduler.paceFor(client));
    if (stageOf(edition.rules, run) > MAX_STAGES_COPIED) throw tooFar();
    const purpose = { kind: edition.lesson ? "lesson" : "try again" };
    return oneAtATime(async () => {
      const opening = await reviews.opening(edition.rules, source, run);
      return startOrResume(edition, () => ({ purpose, deal: source.run, opening }));
    });
  },

  isWatchable: () => true,
});
