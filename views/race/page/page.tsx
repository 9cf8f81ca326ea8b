/** A race's page: the invitation, and the state of the race, which follows its stream. */
import type { Page } from "../../layout.tsx";
import { raceImage } from "../../previews/link.ts";
import { RACE_ART } from "../../styles/arts.ts";
import { headingOf, type RaceScene, toBeat } from "../scene.ts";
import { type EntryProps, TERMS } from "./entry.tsx";
import { type Invitation, invitationOf, Invite } from "./invitation.tsx";
import { RaceState } from "./state.tsx";

/** A lobby reloads in less than a countdown, so that it cannot miss one. */
const LOBBY_RELOAD_SECONDS = 2;
const RELOAD_SECONDS = 10;

/**
 * How soon a live race's page reloads in a browser with no script. It never does for somebody who
 * may be typing their name.
 */
function reloadSecondsOf({ live, phase, isHost, isSettled }: RaceScene): number | undefined {
  if (!live || isSettled || !(isHost || live.lobby.some(({ own }) => own))) return undefined;
  if (phase === "countdown") return Math.ceil(live.startsInMs! / 1000);
  return phase === "lobby" ? LOBBY_RELOAD_SECONDS : RELOAD_SECONDS;
}

/** `isStill` is set if the viewer has asked the page to stop reloading itself. */
export function racePage(props: EntryProps, invitation: Invitation, isStill: boolean): Page {
  const { race } = props;
  const { id, screen, isOwn, isOpen, isSettled, racers, live } = race;
  const [best, seconds] = [toBeat(race), reloadSecondsOf(race)];
  const invite = !isSettled && <Invite race={race} {...invitation} />;
  return {
    title: isOpen ? invitationOf(race) : `A race's results: ${screen.name}`,
    image: raceImage(id, screen.name),
    description: isOpen
      ? `${TERMS}${best ? ` To beat: ${best}.` : ""} No sign-up.`
      : best && `${racers[0].name} came first: ${best}.`,
    isInPlay: race.isHost && !isSettled,
    arts: [RACE_ART],
    scripts: isSettled ? [] : ["share", "watch", ...live ? ["races/lobby"] as const : []],
    refresh: seconds && !isStill ? `${seconds}; url=/races/${id}?follow` : undefined,
    body: (
      <div
        class={race.isHost ? "race projected" : "race"}
        data-events={isSettled ? undefined : `/races/${id}/events`}
      >
        <h1>{headingOf(race)}</h1>
        {isOwn && invite}
        <div>
          <RaceState {...props} />
          {!isSettled && (
            <p id="following" class="quiet scripted" role="status">
              This page keeps itself up to date.
            </p>
          )}
          {seconds && (
            <noscript>
              <p class="quiet">
                <a href={`/races/${id}?${isStill ? "follow" : "still"}`}>
                  {isStill ? "Start" : "Stop"} reloading this page
                </a>
              </p>
            </noscript>
          )}
        </div>
        {!isOwn && invite}
      </div>
    ),
  };
}
