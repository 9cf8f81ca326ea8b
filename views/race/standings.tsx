/** The table of a race's standings, which a stream keeps up to date, and the Rematch button. */
import type { Child } from "hono/jsx";
import { counted } from "../../engine/text.ts";
import { Post } from "../components/forms.tsx";
import { Table } from "../components/tables.tsx";
import { points } from "../format.ts";
import { TimedResult } from "../scores/score_table.tsx";
import { progressOf, type Racer, type RaceScene } from "./scene.ts";

export function Rematch({ race, primary }: { race: string; primary?: boolean }): Child {
  return (
    <Post action={`/races/${race}/rematch`}>
      <button type="submit" class={primary ? "primary" : undefined}>Rematch</button>
    </Post>
  );
}

function resultOf(race: RaceScene, racer: Racer): Child {
  const { end } = racer;
  if (!end) return <small>{progressOf(race, racer)}{!race.isOpen && ", unfinished"}</small>;
  if (end.gaveUp) return <small>gave up, {points(end.score)}</small>;
  return <TimedResult finish={end} byTime={race.byTime} />;
}

function Rows({ race }: { race: RaceScene }): Child {
  const own = race.racers.find(({ own }) => own);
  const mayWatch = !race.isOpen || (own?.end && !own.end.gaveUp);
  return race.racers.map((racer, index) => {
    const { name, run, bot, end } = racer;
    return (
      <tr id={`racer-${run}`} class={racer.own ? "own" : undefined}>
        <td>{end ? index + 1 : ""}</td>
        <td class="name">
          <bdi>{name}</bdi> {racer.own && <small>(you)</small>} {bot && <small>(bot)</small>}
        </td>
        <td>{resultOf(race, racer)}</td>
        <td>
          {(mayWatch || racer.own) && (
            <a href={`/runs/${run}${end ? "/replay" : ""}`}>
              {end ? "Replay" : racer.own ? "Play" : "Watch"}
            </a>
          )}
        </td>
      </tr>
    );
  });
}

export function LiveStandings({ race }: { race: RaceScene }): Child {
  const { id, racers, tally, next } = race;
  const hasEnded = racers.some(({ own, end }) => own && end);
  return (
    <div id="standings">
      {racers.length === 0
        ? <p class="empty">Nobody {race.isOpen ? "has entered yet" : "entered"}.</p>
        : (
          <Table columns={["Place", "Player", race.byTime ? "Time" : "Score", "Run"]}>
            <Rows race={race} />
          </Table>
        )}
      {tally.length > 0 && (
        <p>
          So far: {tally.map(({ name, wins }, index) => (
            <>
              {index > 0 && ", "}
              <bdi>{name}</bdi> <b>{counted(wins, "win")}</b>
            </>
          ))}.
        </p>
      )}
      <div class="row">
        {next
          ? <a class="button primary" href={`/races/${next}`}>On to the rematch</a>
          : hasEnded && <Rematch race={id} primary />}
      </div>
    </div>
  );
}
