/** Downloading and deleting a player's data. */
import * as v from "valibot";
import { readFields } from "../../../app/fields.ts";
import { beginDeletion, finishDeletion } from "../../../app/players/deletion.ts";
import { downloadParts } from "../../../app/players/download.ts";
import { forgetCachedPlayer } from "../../../app/players/profile.ts";
import { requirePlayer } from "../../../app/players/visitors.ts";
import type { Services } from "../../../app/services.ts";
import { Unavailable } from "../../../store/kv/errors.ts";
import { unfinishedDeletionPage } from "../../../views/pages/me.tsx";
import type { Ctx, WebServices } from "../../http/context.ts";
import { problemOf, statusOf } from "../../http/errors.ts";
import { askerOf, forgetPlayer } from "../../http/identity.ts";
import { respond, seeOther, sendPage, streamOf } from "../../http/reply.tsx";
import { clientOf, fieldsOf, readForm } from "../../http/request.ts";

const DeleteFields = v.object({
  confirm: v.literal("delete", "Deleting needs the form field confirm=delete."),
});

export async function download(
  services: Services,
  c: Ctx,
): Promise<Response> {
  const { db, limiter, scheduler } = services;
  limiter.count("analyses and downloads", clientOf(c));
  const parts = downloadParts(
    services,
    scheduler.paceFor(clientOf(c)),
    await requirePlayer(db, askerOf(c)),
  );
  return respond(c, await streamOf(parts), 200, {
    "content-type": "application/json",
    "content-disposition": 'attachment; filename="gloam.json"',
  });
}

/**
 * Deletes the player and all their data. The request can safely be repeated, also after a failure.
 */
export async function deleteAll(
  services: WebServices,
  c: Ctx,
): Promise<Response> {
  const { db, log } = services;
  readFields(DeleteFields, fieldsOf(await readForm(c)));
  const id = askerOf(c).id;
  // If the button was pressed twice, the reply to the first press may already have removed the
  // cookie.
  if (!id) return seeOther(c, "/me?notice=nobody");
  let begun = false;
  try {
    begun = await beginDeletion(db, id);
    if (begun) {
      forgetCachedPlayer(services, id);
      await finishDeletion(services, id, services.now());
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return sendPage(
      c,
      unfinishedDeletionPage(begun, error.summary),
      statusOf(problemOf(log, c, error)),
    );
  }
  forgetPlayer(c);
  return seeOther(c, "/me?notice=deleted");
}
