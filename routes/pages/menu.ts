/** The front page. */
import type { Services } from "../../app/services.ts";
import type { Listing } from "../../editions/edition.ts";
import { lazyModule } from "../../editions/lazy_module.ts";
import { getPlayer } from "../../store/players/players.ts";
import type { Player } from "../../store/records/players.ts";
import { listUnfinished } from "../../store/runs/runs.ts";
import { menuPage } from "../../views/pages/menu.tsx";
import type { Outline } from "../../views/screen.ts";
import type { Today } from "../../views/today/today.ts";
import type { Ctx } from "../http/context.ts";
import { askerOf } from "../http/identity.ts";
import { sendPage } from "../http/reply.tsx";
import { publicUrl } from "../http/request.ts";

// These import all of `app/purposes`. A visitor who has never played should not wait for that to load.
const sceneCode = lazyModule<typeof import("../../app/runs/scene.ts")>(
  import.meta.resolve("../../app/runs/scene.ts"),
);
const todayCode = lazyModule<typeof import("../../app/runs/today.ts")>(
  import.meta.resolve("../../app/runs/today.ts"),
);

async function todayOf(services: Services, player: Player | null): Promise<Today> {
  if (player) return (await todayCode()).readToday(services, player);
  const dailies = services.catalog.featured.map((offer) => ({ offer }));
  return { now: services.now(), dailies, streak: 0 };
}

/** The runs that a player could go back to. Lessons are left to the page of lessons. */
async function readUnfinished(services: Services, player: Player): Promise<Outline[]> {
  const records = (await listUnfinished(services.db, player)).filter(({ run }) =>
    !services.catalog.listingOf(run).lesson
  );
  if (records.length === 0) return [];
  const { outlineOf } = await sceneCode();
  await services.catalog.loadAll(records.map(({ run }) => run));
  return records.map((record) => outlineOf(services, record));
}

/**
 * Returns the first game's next unfinished lesson, to offer to a player who has never started a
 * ranked run.
 */
function lessonFor({ catalog: { lessons } }: Services, player: Player | null): Listing | undefined {
  if (Object.keys(player?.latest ?? {}).length > 0) return undefined;
  return lessons.find(({ rules: { game, mode } }) =>
    game === lessons[0].rules.game && !player?.lessons?.includes(mode)
  );
}

export async function showMenu(services: Services, c: Ctx): Promise<Response> {
  const { catalog, db } = services;
  const player = await getPlayer(db, askerOf(c).id);
  const [today, unfinished] = await Promise.all([
    todayOf(services, player),
    player ? readUnfinished(services, player) : [],
  ]);
  const [lesson, { origin }] = [lessonFor(services, player), publicUrl(c)];
  return sendPage(c, menuPage({ offers: catalog.current, today, unfinished, lesson, origin }));
}
