/** Keeps a live race's player with the race while they look at a replay, an analysis or a rival. */
import type { Child } from "hono/jsx";
import type { Page } from "../layout.tsx";
import { isMember, type RaceScene } from "./scene.ts";
import { Onward } from "./standings.tsx";

/** `rivals.js` keeps this up to date, and follows its link once the next round has been called. */
export function NextRound({ race }: { race: RaceScene }): Child {
  const { id, latest, isSettled } = race;
  const isIn = isMember(race);
  return (
    <p
      id="round"
      class="quiet"
      data-stream={isIn && !isSettled ? `/races/${id}/events?round` : undefined}
    >
      {isIn && (latest ? <Onward race={race} /> : !isSettled && (
        <>
          Waiting for the next round. <a href={`/races/${id}?follow`}>Back to the race</a>
        </>
      ))}
    </p>
  );
}

/** Makes a page about one round go on to the next, if its viewer has a place in the race. */
export function withNextRound(page: Page, race: RaceScene): Page {
  if (!isMember(race)) return page;
  return {
    ...page,
    scripts: [...page.scripts ?? [], ...race.isSettled ? [] : ["races/rivals"] as const],
    body: [page.body, <NextRound race={race} />],
  };
}
