/** Reads and draws the player's own page. */
import type { StatusCode } from "hono/utils/http-status";
import { checked, optional, wholeNumber } from "../../../app/fields.ts";
import { isBeingDeleted } from "../../../app/players/deletion.ts";
import { ownNameOf } from "../../../app/players/names.ts";
import { readTrends } from "../../../app/players/trends.ts";
import { readStandings } from "../../../app/puzzles/standing.ts";
import { readPersonalBests } from "../../../app/ranking/personal_bests.ts";
import { outlineOf } from "../../../app/runs/scene.ts";
import type { Services } from "../../../app/services.ts";
import { listRacesMade } from "../../../store/contests/races.ts";
import { getPlayer } from "../../../store/players/players.ts";
import type { Player } from "../../../store/records/players.ts";
import { listHistory } from "../../../store/runs/runs.ts";
import {
  mePage,
  type MeProps,
  type Profile,
  unfinishedDeletionPage,
} from "../../../views/pages/me.tsx";
import type { Ctx } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { sendPage } from "../../http/reply.tsx";

const HISTORY_PAGE = 20;
const RACES_SHOWN = 10;

async function readProfile(services: Services, c: Ctx, player: Player): Promise<Profile> {
  const before = checked(
    optional(wholeNumber("before", 1, player.runs + 1)),
    c.req.query("before"),
  );
  const [standings, trends, bests, records, made] = await Promise.all([
    readStandings(services, player),
    readTrends(services, player.id),
    readPersonalBests(services, player.id),
    listHistory(services.db, player.id, HISTORY_PAGE + 1, before),
    listRacesMade(services.db, player.id, RACES_SHOWN),
  ]);
  await services.catalog.loadAll(records.map(({ run }) => run));
  return {
    unlisted: player.unlisted,
    standings,
    trends,
    bests,
    races: made.map(({ id, deal, madeAt }) => ({
      id,
      title: services.catalog.listingOf(deal).screen.name,
      madeAt,
    })),
    history: records.slice(0, HISTORY_PAGE)
      .map((record) => ({ scene: outlineOf(services, record), at: record.activeAt })),
    older: records.length > HISTORY_PAGE ? records[HISTORY_PAGE - 1].nth : null,
  };
}

export async function sendMe(
  services: Services,
  c: Ctx,
  props: Omit<MeProps, "profile" | "name">,
  status?: StatusCode,
): Promise<Response> {
  const { db, names } = services;
  const id = askerOf(c).id;
  const player = await getPlayer(db, id);
  if (id && !player && await isBeingDeleted(db, id)) {
    return sendPage(c, unfinishedDeletionPage(true), status);
  }
  const profile = player && await readProfile(services, c, player);
  return sendPage(c, mePage({ profile, name: await ownNameOf(player, names), ...props }), status);
}
