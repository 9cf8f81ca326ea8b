/** One player's place on the wall: their name, their progress and their board. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { boardHtml, TileBoard } from "../../components/tile_board.tsx";
import { TimedResult } from "../../scores/score_table.tsx";
import type { Scene } from "../../screen.ts";
import { progressOf, type Racer, type RaceScene } from "../scene.ts";
import type { WallPlace } from "./scene.ts";

/**
 * A screen draws its board as if it were the only one on the page. This adds a suffix to the ids
 * that a board defines, and to its groups of radio buttons, so that no other board shares them. A
 * board holds no user's text, so only real attributes can match.
 */
function withOwnIds(html: string, suffix: string): string {
  const ids = new Set([...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id));
  return html.replace(
    / (id|for|href|aria-labelledby|name)="#?([^"]+)(?=")/g,
    (whole, attribute, value) =>
      attribute === "name" || ids.has(value) ? `${whole}-${suffix}` : whole,
  );
}

/** Draws a board that takes no input. `wall.css` hides the parts around it, which would not fit. */
function SmallBoard({ scene }: { scene: Scene }): Child {
  const parts = scene.screen.Board({ scene, focus: {}, playing: false }).filter(Boolean);
  const tiles = parts.find((part) => part instanceof TileBoard);
  const html = parts.map((part) => part instanceof TileBoard ? boardHtml(part) : String(part));
  const [across, down] = tiles
    ? [tiles.options.width, tiles.tiles.length / tiles.options.width]
    : [];
  return (
    <div
      class={across && down && across >= 1.5 * down ? "small-board oblong" : "small-board"}
      data-width={across}
      data-down={down}
      inert
    >
      {raw(withOwnIds(html.join(""), scene.id))}
    </div>
  );
}

function Progress({ race, racer }: { race: RaceScene; racer: Racer }): Child {
  const { end } = racer;
  if (!end) return race.isOpen ? progressOf(race, racer) : "unfinished";
  if (end.gaveUp) return "gave up";
  return race.isLesson ? <b>done</b> : <TimedResult finish={end} byTime={race.byTime} />;
}

export function Place({ race, place }: { race: RaceScene; place: WallPlace }): Child {
  const { name, entered } = place;
  if (!entered) {
    return (
      <li class="absent">
        <p>
          <bdi>{name}</bdi> <span>{race.live?.startsInMs === 0 ? "not playing" : "ready"}</span>
        </p>
      </li>
    );
  }
  const { racer, scene } = entered;
  const { end } = racer;
  return (
    <li id={`place-${scene.id}`} class={end ? (end.won ? "won" : "ended") : undefined}>
      <p>
        <a href={`/runs/${scene.id}`}>
          <bdi>{name}</bdi>
        </a>{" "}
        <span>
          <Progress race={race} racer={racer} />
        </span>
      </p>
      <p class="sr">{scene.screen.status(scene.view)}</p>
      <SmallBoard scene={scene} />
    </li>
  );
}
