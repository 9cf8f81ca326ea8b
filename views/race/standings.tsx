/** The table of a race's standings, which a stream keeps up to date, and the ways on to the next race. */
import type { Child } from "hono/jsx";
import { counted } from "../../engine/text.ts";
import { Post } from "../components/forms.tsx";
import { Table } from "../components/tables.tsx";
import { points } from "../format.ts";
import { TimedResult } from "../scores/score_table.tsx";
import { progressOf, type Racer, type RaceScene } from "./scene.ts";

/** Leads to the latest race of the series. The page's script follows it by itself in a live race. */
export function Onward({ race: { latest, live } }: { race: RaceScene }): Child {
  return latest && (
    <a class="button primary" href={`/races/${latest}`} data-key="n" data-go={live && ""}>
      On to the {live ? "next round" : "rematch"}
    </a>
  );
}

/** The button that calls the next race, for a viewer who may. */
export function Rematch({ race, primary }: { race: RaceScene; primary?: boolean }): Child {
  const mayCall = race.live ? race.isOwn : race.racers.some(({ own, end }) => own && end);
  return mayCall && !race.latest && (
    <Post action={`/races/${race.id}/rematch`}>
      <button type="submit" class={primary ? "primary" : undefined}>
        {race.live ? "Next round" : "Rematch"}
      </button>
    </Post>
  );
}

/** Leads to the page that asks whether to remove somebody, whom `query` names. */
export function RemoveLink(
  { race, name, query }: Record<"race" | "name" | "query", string>,
): Child {
  return (
    <a class="remove" href={`/races/${race}/remove?${query}`} aria-label={`Remove ${name}`}>
      Remove
    </a>
  );
}

/** How far a racer has got, as a bar. The same is always given in words beside it. */
export function ProgressBar({ race, racer }: { race: RaceScene; racer: Racer }): Child {
  const goal = race.goal ?? Math.max(...race.racers.map(({ stage }) => stage)) + 1;
  // A lesson and a hunt have no stages, so their bars are empty until they are won.
  const hasStages = !race.isLesson && race.screen.progress;
  const value = racer.end?.won ? goal : hasStages ? racer.stage : 0;
  return <progress value={value} max={goal} aria-hidden="true"></progress>;
}

function resultOf(race: RaceScene, racer: Racer): Child {
  const { end } = racer;
  if (!end) return <small>{progressOf(race, racer)}{!race.isOpen && ", unfinished"}</small>;
  if (race.isLesson) return end.gaveUp ? <small>gave up</small> : <b>done</b>;
  if (end.gaveUp) return <small>gave up, {points(end.score)}</small>;
  return <TimedResult finish={end} byTime={race.byTime} />;
}

function Rows({ race }: { race: RaceScene }): Child {
  const own = race.racers.find(({ own }) => own);
  const mayWatch = !race.isOpen || race.isHost || (own?.end && !own.end.gaveUp);
  return race.racers.map((racer, index) => {
    const { name, run, bot, end } = racer;
    return (
      <tr id={`racer-${run}`} class={racer.own ? "own" : undefined}>
        <td>{end ? index + 1 : ""}</td>
        <td class="name">
          <bdi>{name}</bdi> {racer.own && <small>(you)</small>} {bot && <small>(bot)</small>}
        </td>
        <td>
          {resultOf(race, racer)}
          {!end && race.isHost && !race.isLesson && <ProgressBar race={race} racer={racer} />}
        </td>
        <td>
          {(mayWatch || racer.own) && (
            <a href={`/runs/${run}${end ? "/replay" : ""}`}>
              {end ? "Replay" : racer.own ? "Play" : "Watch"}
            </a>
          )}{" "}
          {race.isOwn && !racer.own && (
            <RemoveLink race={race.id} name={name} query={`run=${run}`} />
          )}
        </td>
      </tr>
    );
  });
}

export function Tally({ race: { tally } }: { race: RaceScene }): Child {
  return tally.length > 0 && (
    <p>
      So far: {tally.map(({ name, wins }, index) => (
        <>
          {index > 0 && ", "}
          <bdi>{name}</bdi> <b>{counted(wins, "win")}</b>
        </>
      ))}.
    </p>
  );
}

export function LiveStandings({ race }: { race: RaceScene }): Child {
  const result = race.isLesson ? "Result" : race.byTime ? "Time" : "Score";
  return (
    <div id="standings">
      {race.racers.length === 0
        ? <p class="empty">Nobody {race.isOpen ? "has entered yet" : "entered"}.</p>
        : (
          <Table columns={["Place", "Player", result, "Run"]}>
            <Rows race={race} />
          </Table>
        )}
      <Tally race={race} />
      {!race.live && (
        <div class="row">
          <Onward race={race} />
          <Rematch race={race} primary />
        </div>
      )}
    </div>
  );
}
