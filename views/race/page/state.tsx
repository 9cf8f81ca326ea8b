/** All of a race's page that can change. The race's stream sends it again at each change. */
import type { Child } from "hono/jsx";
import { moment } from "../../format.ts";
import { LiveStandings, Tally } from "../standings.tsx";
import { CloseForm, NextRoundForm, OtherGameForm } from "./controls.tsx";
import { Entry, type EntryProps } from "./entry.tsx";
import { BoardLinks, Downloads } from "./links.tsx";
import { Lobby } from "./lobby.tsx";

export function RaceState(props: EntryProps): Child {
  const { race, offers } = props;
  const { id, isOpen, isOwn, isSettled, phase, live } = race;
  const hasStarted = phase === "running" || phase === "closed";
  const callsRounds = live && isOwn && !isSettled;
  // A class makes the standings long, so a round in play has its controls above them.
  const isLiveNow = live && phase === "running";
  return (
    <div id="race" class={isSettled ? "closed" : undefined}>
      <Entry {...props} />
      <BoardLinks race={race} />
      {hasStarted && (
        <>
          {callsRounds && <NextRoundForm race={race} offers={offers} />}
          {isOwn && isLiveNow && <CloseForm race={race} />}
          <h2>Standings</h2>
          <LiveStandings race={race} />
        </>
      )}
      <Lobby race={race} />
      {!hasStarted && (
        <>
          <Tally race={race} />
          {callsRounds && <OtherGameForm race={race} offers={offers} />}
        </>
      )}
      <p id="small-print" class="quiet">
        {phase === "running" && "Those who have played to the end can watch the others. "}
        It {isOpen ? "closes" : "closed"} on {moment(race.closesAt)}. {race.allowsBots && (
          <>
            Bots may enter, as race <code>{id}</code>.{" "}
          </>
        )}
        <Downloads race={race} />
      </p>
      {isOwn && isOpen && !isLiveNow && <CloseForm race={race} />}
    </div>
  );
}
