/**
 * Draws the map of the lettered cave during play, with a circle for each room that the hunter can
 * tell apart.
 */
import type { Child } from "hono/jsx";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Scene } from "../../screen.ts";
import { legsOf, middleOf, strokeOf } from "../layout/geometry.ts";
import { Cave, Room, Strokes, Tunnels } from "./cave_map.tsx";
import { aimQuery, type Menu } from "../actions/menu.ts";
import { passageBetween } from "../layout/sketch.ts";
import { type Circle, trailOf, waysFrom } from "../layout/trail.ts";
import { batchOf, trailWaysBack } from "../actions/way_back.ts";

const TAGS = { start: "start", landing: "landed" } as const;

interface TrailProps {
  readonly scene: Scene<WumpusView>;
  readonly figures: WumpusFigures;
  readonly menu?: Menu;
}

export function TrailMap({ scene, figures, menu }: TrailProps): Child {
  const trail = trailOf(scene.view.walk, scene.turn);
  const { circles, here, passages } = trail;
  const ways = waysFrom(here, figures.arrowRange);
  const routesBack = menu?.task === "walk" ? trailWaysBack(figures, trail) : undefined;

  /** The circles that the arrow is known to pass through. It may fly on beyond the map. */
  const flight = [here];
  for (const letter of menu?.path ?? []) {
    const next = flight.at(-1)!.exits.get(letter);
    if (!next) break;
    flight.push(next);
  }

  const strokeBetween = (from: Circle, to: Circle): string =>
    strokeOf(passageBetween(passages, from.slot, to.slot)!.route);
  // The current room's passages are highlighted, and their letters go on the circles that they lead
  // to.
  const lettered = passages.filter(({ ends }) => !ends.includes(here.slot)).map(
    ({ ends, route }) => {
      const { exits } = circles.find(({ slot }) => slot === ends[0])!;
      const [letter] = [...exits].find(([, { slot }]) => slot === ends[1])!;
      return { letter, middle: middleOf(route) };
    },
  );
  const drawing = (
    <>
      <Tunnels of={passages.map(({ route }) => strokeOf(route))} />
      <Strokes kind="lit" of={[...here.exits.values()].map((next) => strokeBetween(here, next))} />
      <Strokes kind="flight" of={legsOf(flight).map((ends) => strokeBetween(...ends))} />
      <text
        x={lettered.map(({ middle }) => middle[0]).join(" ")}
        y={lettered.map(({ middle }) => middle[1]).join(" ")}
      >
        {lettered.map(({ letter }) => letter).join("")}
      </text>
    </>
  );

  /**
   * Returns the action for a circle with no route back: a step if it is next door, or else an aim
   * at it.
   */
  function actionOf(way: readonly string[]): string {
    return menu?.task === "walk" && way.length === 1 ? `move ${way[0]}` : aimQuery(way);
  }

  return (
    <Cave run={menu && scene} label="Your walk" kind="trail" hunter={here.slot} passages={drawing}>
      {circles.map((circle) => {
        const back = routesBack?.get(circle);
        const way = back ?? ways.get(circle) ?? [];
        const isNear = way.length === 1;
        return (
          <Room
            classes={[
              circle.slot.classes,
              circle === here ? "here" : circle.warnings !== null && "seen",
              flight.includes(circle, 1) ? "picked" : isNear && "near",
            ]}
            label={isNear ? way[0] : way.length > 0 && <b class="sr">{way.join("-")}</b>}
            holds={circle === here ? ["hero"] : circle.hasBats ? ["bats"] : []}
            warnings={circle.warnings}
            walksBack={back !== undefined}
            tag={circle.origin && TAGS[circle.origin]}
            control={menu && way.length > 0
              ? { action: back ? batchOf(back) : actionOf(way), name: `circle ${way.join("-")}` }
              : undefined}
          />
        );
      })}
    </Cave>
  );
}
