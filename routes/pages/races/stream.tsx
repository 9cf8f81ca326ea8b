/** Streams a race as it changes: its whole page, or the part that a racer's own page shows. */
import { isSettled } from "../../../app/races/find_race.ts";
import { followStandings, lastActiveAt } from "../../../app/races/following.ts";
import { raceSceneOf } from "../../../app/races/race_scene.ts";
import { findStandings, type Standings } from "../../../app/races/standings.ts";
import type { Services } from "../../../app/services.ts";
import { lazyModule } from "../../../editions/lazy_module.ts";
import { newId } from "../../../store/ids.ts";
import { NextRound } from "../../../views/race/next_round.tsx";
import { RaceState } from "../../../views/race/page/state.tsx";
import { Rivals } from "../../../views/race/rivals.tsx";
import { Verdict } from "../../../views/race/verdict.tsx";
import type { Ctx, WebServices } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { sendEvents } from "../../http/reply.tsx";
import { idOf, isWakeRequest } from "../../http/request.ts";
import type { Topic } from "../../http/streams.ts";
import { offersFor, readViewer } from "./page.ts";

const playCode = lazyModule<typeof import("../runs/play.ts")>(
  import.meta.resolve("../runs/play.ts"),
);
const racedRunCode = lazyModule<typeof import("../runs/race.tsx")>(
  import.meta.resolve("../runs/race.tsx"),
);

/** A lobby must not pause while a teacher talks, since a paused page would miss the start. */
const LIVE_PATIENCE = 12;

type Drawing = Pick<Topic<Standings>, "variant" | "draw">;

/** What a racer's other pages can follow, by the name in the query. */
const PARTS = { rivals: Rivals, verdict: Verdict, round: NextRound };

function partDrawing(services: Services, c: Ctx): Drawing | undefined {
  const { id } = askerOf(c);
  const [name, Part] = Object.entries(PARTS).find(([name]) => name in c.req.query()) ?? [];
  return Part && {
    variant: `${name} ${id}`,
    draw: (standings) => String(<Part race={raceSceneOf(services, standings, id)} />),
  };
}

async function pageDrawing(services: Services, c: Ctx): Promise<Drawing> {
  const { id } = askerOf(c);
  const { name, ...viewer } = await readViewer(services, c, idOf(c));
  let { hasJoined } = viewer;
  return {
    // This drawing remembers what it has seen, so only people with no player can share one.
    variant: id ? newId() : "page",
    draw(standings) {
      // Somebody who leaves the list has been removed, so that needs no further read.
      const race = raceSceneOf(services, standings, id);
      const isListed = (race.live?.lobby ?? race.racers).some(({ own }) => own);
      hasJoined ||= isListed;
      const [wasRemoved, offers] = [hasJoined && !isListed, offersFor(services)];
      return String(<RaceState race={race} name={name} wasRemoved={wasRemoved} offers={offers} />);
    },
  };
}

export async function streamRace(services: WebServices, c: Ctx): Promise<Response> {
  const { limiter, streams, now } = services;
  const asker = askerOf(c);
  limiter.count("streams", asker.client);
  // The viewer is read first, so that any entry of theirs is in the standings that are read next.
  const drawing = partDrawing(services, c) ?? await pageDrawing(services, c);
  const current = await findStandings(services, idOf(c));
  // Everyone in a lobby will ask for a run's page at the same moment, so its code is loaded now.
  if (current.race.live) await Promise.all([playCode(), racedRunCode()]);
  const topic: Topic<Standings> = {
    id: `race ${current.race.id}`,
    ...drawing,
    follow: followStandings(services, current.race),
    versionOf: ({ version }) => version,
    isFinal: ({ race }) => isSettled(race, now()),
    patience: current.race.live && LIVE_PATIENCE,
    endMessages: {
      gone: "This race has been deleted.",
      idle: "Nothing has changed for a while, so the standings have paused. Reload to carry on.",
    },
  };
  let quietMs = 0;
  if (!isWakeRequest(c)) {
    // If this process already follows the race, its idle timer is right. Infinity leaves that timer
    // alone, and saves reading the race's runs.
    quietMs = streams.isFollowing(topic.id)
      ? Infinity
      : now() - await lastActiveAt(services, current);
  }
  return sendEvents(c, streams.subscribe(topic, current, asker.client, quietMs));
}
