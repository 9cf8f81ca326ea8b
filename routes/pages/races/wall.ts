/** A host's wall of every racer's board. */
import * as v from "valibot";
import { readFields, wholeNumber } from "../../../app/fields.ts";
import { findHostedStandings, readWall } from "../../../app/races/wall.ts";
import type { Services } from "../../../app/services.ts";
import { Wall, wallPage } from "../../../views/race/wall/page.tsx";
import type { Ctx } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { seeOther, sendFragment, sendPage } from "../../http/reply.tsx";
import { idOf, isHtmx } from "../../http/request.ts";

const WallFields = v.object({
  page: v.optional(wholeNumber("page", 1)),
  opened: v.optional(wholeNumber("opened", 0)),
  /** Asks the page to stop refreshing itself. */
  still: v.optional(v.string()),
});

/** Sends the page, or only `#wall` to the page's script. An earlier round's wall leads to the latest's. */
export async function showWall(services: Services, c: Ctx): Promise<Response> {
  const standings = await findHostedStandings(services, idOf(c), askerOf(c).id);
  const { page = 1, opened = Infinity, still } = readFields(WallFields, c.req.query());
  if (standings.latest !== standings.race.id) {
    return seeOther(c, `/races/${standings.latest}/wall${page > 1 ? `?page=${page}` : ""}`);
  }
  const read = await readWall(services, standings, page, Math.min(opened, services.now()));
  const wall = still === undefined ? read : { ...read, refreshSeconds: null };
  return isHtmx(c) ? sendFragment(c, Wall({ wall })) : sendPage(c, wallPage(wall));
}
