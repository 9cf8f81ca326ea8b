/** Watching other people play: the list of runs in play, and the live stream of one. */
import { publicName } from "../../../app/players/names.ts";
import { findVisibleRun } from "../../../app/runs/access.ts";
import { sceneOf } from "../../../app/runs/scene.ts";
import { readWatchList } from "../../../app/runs/watch_list.ts";
import type { Services } from "../../../app/services.ts";
import type { RunRecord } from "../../../store/records/runs.ts";
import { followRun } from "../../../store/runs/runs.ts";
import { watchPage } from "../../../views/pages/watch.tsx";
import { RunFragment } from "../../../views/run/draw.tsx";
import type { Ctx, WebServices } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { sendEvents, sendPage } from "../../http/reply.tsx";
import { clientOf, idOf, isWakeRequest } from "../../http/request.ts";
import type { Topic } from "../../http/streams.ts";

export async function showWatchList(services: Services, c: Ctx): Promise<Response> {
  const watched = await readWatchList(services);
  await services.catalog.loadAll(watched.map(({ record }) => record.run));
  const rows = watched.map(async ({ record, player }) => (
    {
      scene: sceneOf(services, record),
      name: await publicName(player, services.names),
      bot: player.bot,
    }
  ));
  return sendPage(c, watchPage(await Promise.all(rows)));
}

function topicOf(services: Services, id: string): Topic<RunRecord> {
  return {
    id: `run ${id}`,
    follow: followRun(services.db, id),
    versionOf: ({ run }) => run.turn,
    draw: (record) => String(RunFragment({ scene: sceneOf(services, record), viewer: "watcher" })),
    isFinal: ({ run }) => run.outcome !== null,
    endMessages: {
      gone: "This run has been deleted.",
      idle: "No move for a while, so watching has paused. Reload to carry on.",
    },
  };
}

export async function streamRun(services: WebServices, c: Ctx): Promise<Response> {
  services.limiter.count("streams", clientOf(c));
  const record = await findVisibleRun(services, idOf(c), askerOf(c).id);
  const topic = topicOf(services, record.id);
  const quietMs = isWakeRequest(c) ? 0 : services.now() - record.activeAt;
  return sendEvents(c, services.streams.subscribe(topic, record, clientOf(c), quietMs));
}
