/** A race's page: the invitation, and the state of the race, which follows its stream. */
import type { Page } from "../../layout.tsx";
import { raceImage } from "../../previews/link.ts";
import { RACE_ART } from "../../styles/arts.ts";
import { headingOf, isMember, type RaceScene, toBeat } from "../scene.ts";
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
function reloadSecondsOf(race: RaceScene): number | undefined {
  const { live, phase, isHost, isSettled } = race;
  if (!live || isSettled || !(isHost || isMember(race))) return undefined;
  if (phase === "countdown") return Math.ceil(live.startsInMs! / 1000);
  return phase === "lobby" ? LOBBY_RELOAD_SECONDS : RELOAD_SECONDS;
}

/** A screen reader says this first, so somebody who is brought to a new round hears which it is. */
function titleOf(race: RaceScene): string {
  if (!race.isOpen) return `A race's results: ${race.screen.name}`;
  return race.isHost || isMember(race) ? headingOf(race) : invitationOf(race);
}

/** `isStill` is set if the viewer has asked the page to stop reloading itself. */
export function racePage(props: EntryProps, invitation: Invitation, isStill: boolean): Page {
  const { race } = props;
  const { id, screen, isOwn, isOpen, isSettled, racers, live } = race;
  const [best, seconds] = [toBeat(race), reloadSecondsOf(race)];
  const invite = !isSettled && <Invite race={race} {...invitation} />;
  return {
    title: titleOf(race),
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
          {!isSettled && <p id="following" class="quiet" role="status"></p>}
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
