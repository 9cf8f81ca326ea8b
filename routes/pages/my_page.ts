/** Reads and draws the player's own page. */
import type { StatusCode } from "hono/utils/http-status";
import { getPlayer, type Player } from "../../store/players.ts";
import { listMade } from "../../store/races.ts";
import { isLeaving } from "../../store/removal.ts";
import { listHistory } from "../../store/runs.ts";
import {
  mePage,
  type MeProps,
  type Profile,
  unfinishedDeletionPage,
} from "../../views/pages/me.tsx";
import { askerId } from "../common/identity.ts";
import { ownNameOf } from "../common/naming.ts";
import { sceneOf } from "../common/scene.ts";
import { readRecords } from "../common/tallies.ts";
import type { Ctx } from "../http/context.ts";
import { checked, optional, wholeNumber } from "../http/fields.ts";
import { sendPage } from "../http/reply.tsx";
import type { Needs } from "../services.ts";

export type Drawing = Needs<"catalog" | "db" | "names" | "now">;

const HISTORY_PAGE = 20;
const RACES_SHOWN = 10;

async function readProfile(services: Drawing, c: Ctx, player: Player): Promise<Profile> {
  const before = checked(
    optional(wholeNumber("before", 1, player.runs + 1)),
    c.req.query("before"),
  );
  const [tallies, records, made] = await Promise.all([
    readRecords(services, player.id),
    listHistory(services.db, player.id, HISTORY_PAGE + 1, before),
    listMade(services.db, player.id, RACES_SHOWN),
  ]);
  return {
    unlisted: player.unlisted,
    tallies,
    races: made.map(({ id, deal, madeAt }) => ({
      id,
      title: services.catalog.of(deal).screen.name,
      madeAt,
    })),
    history: records.slice(0, HISTORY_PAGE)
      .map((record) => ({ scene: sceneOf(services, record), at: record.activeAt })),
    older: records.length > HISTORY_PAGE ? records[HISTORY_PAGE - 1].nth : null,
  };
}

export async function sendMe(
  services: Drawing,
  c: Ctx,
  props: Omit<MeProps, "profile" | "name">,
  status?: StatusCode,
): Promise<Response> {
  const { db, names } = services;
  const id = askerId(c);
  const player = await getPlayer(db, id);
  if (id && !player && await isLeaving(db, id)) {
    return sendPage(c, unfinishedDeletionPage(true), status);
  }
  const profile = player && await readProfile(services, c, player);
  return sendPage(c, mePage({ profile, name: ownNameOf(player, names), ...props }), status);
}
