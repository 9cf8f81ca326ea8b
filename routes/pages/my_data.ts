/** Downloading and deleting a player's data. */
import * as v from "valibot";
import { raceIdOf } from "../../engine/contest.ts";
import type { Player } from "../../store/players.ts";
import { walkMade } from "../../store/races.ts";
import { beginDeletion, finishDeletion } from "../../store/removal.ts";
import { walkHistory } from "../../store/runs.ts";
import type { Pace } from "../../store/scheduler.ts";
import { Unavailable } from "../../store/unavailable.ts";
import { unfinishedDeletionPage } from "../../views/pages/me.tsx";
import { askerId, forgetPlayer, requireAsker } from "../common/identity.ts";
import { bodyOf, openJson, withMoves } from "../common/json_stream.ts";
import { ownNameOf } from "../common/naming.ts";
import { sceneOf } from "../common/scene.ts";
import { readRecords } from "../common/tallies.ts";
import type { Ctx } from "../http/context.ts";
import { problemOf } from "../http/errors.ts";
import { readFields } from "../http/fields.ts";
import { respond, seeOther, sendPage } from "../http/reply.tsx";
import { clientOf, fieldsOf, readForm } from "../http/request.ts";
import type { Needs } from "../services.ts";

type Writing = Needs<"catalog" | "db" | "names" | "now">;

const DeleteFields = v.object({
  confirm: v.literal("delete", "Deleting needs the form field confirm=delete."),
});

/** One JSON document, a run at a time. It withholds a seed for as long as the run's page does. */
async function* writeData(services: Writing, pace: Pace, player: Player): AsyncGenerator<string> {
  const { db, names } = services;
  const { name, withheld, unlisted, lessons = [] } = player;
  const records = await readRecords(services, player.id);
  const shownAs = ownNameOf(player, names).shown;
  const races = await Array.fromAsync(walkMade(db, player.id), ({ race }) => race);
  yield openJson(
    { format: 1, name: withheld?.name ?? name, shownAs, unlisted, records, races, lessons },
    "runs",
  );
  let separator = "\n";
  for await (const record of walkHistory(db, player.id)) {
    const { id, game, mode, version, ranked, contest, seed, setup, turn, outcome, ms } = sceneOf(
      services,
      record,
    );
    const [day, at] = [contest?.day ?? null, new Date(record.activeAt)];
    yield separator;
    yield* withMoves(db, pace, {
      id,
      game,
      mode,
      version,
      ranked,
      day,
      race: raceIdOf(contest),
      at,
      seed,
      setup,
      turn,
      outcome,
      ms,
    }, record);
    separator = ",\n";
  }
  yield "\n]}\n";
}

export async function download(
  services: Writing & Needs<"limiter" | "scheduler">,
  c: Ctx,
): Promise<Response> {
  const { db, limiter, scheduler } = services;
  limiter.count("analyses and downloads", clientOf(c));
  const parts = writeData(services, scheduler.paceFor(clientOf(c)), await requireAsker(db, c));
  return respond(c, await bodyOf(parts), 200, {
    "content-type": "application/json",
    "content-disposition": 'attachment; filename="gloam.json"',
  });
}

/** Pressing twice, or again after a failure, is no error. */
export async function deleteAll(
  { db, listings, log }: Needs<"db" | "listings" | "log">,
  c: Ctx,
): Promise<Response> {
  readFields(DeleteFields, fieldsOf(await readForm(c)));
  const id = askerId(c);
  // The answer to a first press may already have taken the cookie away.
  if (!id) return seeOther(c, "/me?notice=nobody");
  let begun = false;
  try {
    begun = await beginDeletion(db, id);
    if (begun) {
      listings.playerChanged(id);
      await finishDeletion(db, id);
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return sendPage(
      c,
      unfinishedDeletionPage(begun, error.summary),
      problemOf(log, c, error).status,
    );
  }
  forgetPlayer(c);
  return seeOther(c, "/me?notice=deleted");
}
