/** A host's wall of every racer's board. A refresh replaces only `#wall`. */
import type { Child } from "hono/jsx";
import { Tab } from "../../components/tab.tsx";
import type { Page } from "../../layout.tsx";
import { WALL_ART } from "../../styles/arts.ts";
import { headingOf, type RaceScene } from "../scene.ts";
import { Place } from "./place.tsx";
import { BOARDS_A_SCREEN, type WallScene } from "./scene.ts";

/** With no script the whole page reloads, which is slower and loses the keyboard's place. */
const LEAST_RELOAD_SECONDS = 5;

function urlOf({ race }: WallScene, page: number): string {
  return `/races/${race.id}/wall?page=${page}`;
}

function refreshUrlOf(wall: WallScene): string {
  return `${urlOf(wall, wall.page)}&opened=${wall.openedAt}`;
}

/** Names a screen by the places on it, as in "31 to 60". */
function labelOf({ race }: WallScene, page: number): string {
  const first = (page - 1) * BOARDS_A_SCREEN + 1;
  const last = Math.min(race.live!.lobby.length, page * BOARDS_A_SCREEN);
  return first === last ? `${first}` : `${first} to ${last}`;
}

function Pages({ wall }: { wall: WallScene }): Child {
  return wall.pages > 1 && (
    <nav class="tabs" aria-label="Screens of boards">
      {Array.from(
        { length: wall.pages },
        (_, at) => (
          <Tab href={urlOf(wall, at + 1)} current={at + 1 === wall.page}>
            {labelOf(wall, at + 1)}
          </Tab>
        ),
      )}
    </nav>
  );
}

function stateOf({ phase, live, racers }: RaceScene): string {
  if (phase === "lobby" || phase === "countdown") return "Waiting for the start.";
  const finished = `Finished: ${racers.filter(({ end }) => end).length} of ${live?.lobby.length}.`;
  return phase === "closed" ? `This round has closed. ${finished}` : finished;
}

function Pause({ wall }: { wall: WallScene }): Child {
  const url = urlOf(wall, wall.page);
  return wall.refreshSeconds === null
    ? (
      <>
        The wall has paused. <a id="wall-pause" href={url}>Carry on</a>
      </>
    )
    : <a id="wall-pause" href={`${url}&still`}>Pause</a>;
}

/** The fewer the boards, the larger `wall.css` draws them. */
function crowdOf({ places, pages }: WallScene): string {
  return pages > 1 || places.length > 15 ? "many" : places.length > 6 ? "some" : "few";
}

export function Wall({ wall }: { wall: WallScene }): Child {
  const { race, places, refreshSeconds } = wall;
  return (
    <div
      id="wall"
      data-url={urlOf(wall, wall.page)}
      data-refresh={refreshUrlOf(wall)}
      data-seconds={refreshSeconds ?? undefined}
    >
      <div class="wall-top">
        <h1>{headingOf(race)}</h1>
        <p id="wall-state">
          {stateOf(race)} <Pause wall={wall} />
        </p>
        <Pages wall={wall} />
        <a href={`/races/${race.id}`}>Back to the race</a>
      </div>
      <p class="wall-warning">
        The wall gives the board away, so do not project it during a round.
      </p>
      {places.length === 0
        ? <p class="empty">Nobody has joined yet.</p>
        : (
          <ol class={`wall ${crowdOf(wall)} ${race.game}`}>
            {places.map((place) => <Place race={race} place={place} />)}
          </ol>
        )}
    </div>
  );
}

export function wallPage(wall: WallScene): Page {
  const { race: { screen }, refreshSeconds } = wall;
  return {
    title: `The wall: ${screen.name}`,
    isInPlay: true,
    arts: [screen.art, WALL_ART],
    scripts: ["races/wall"],
    refresh: refreshSeconds === null
      ? undefined
      : `${Math.max(LEAST_RELOAD_SECONDS, refreshSeconds)}; url=${refreshUrlOf(wall)}`,
    body: (
      <>
        {screen.Backdrop?.()}
        <div class="toasts">
          <p id="trouble" role="alert"></p>
        </div>
        <Wall wall={wall} />
      </>
    ),
  };
}
