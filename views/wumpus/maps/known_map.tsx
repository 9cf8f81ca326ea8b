/** Draws the map of a numbered cave during play, with what the hunter knows of each room. */
import type { Child } from "hono/jsx";
import type { WumpusFigures } from "../../../engine/wumpus/rules/figures.ts";
import type { WumpusView } from "../../../engine/wumpus/rules/view.ts";
import type { Scene } from "../../screen.ts";
import type { Chart } from "../layout/chart.ts";
import type { Hazard } from "./lesson_hazards.ts";
import { Cave, Passages, Room, RouteStrokes, Strokes, strokesThrough, tagOn } from "./cave_map.tsx";
import type { Menu } from "../actions/menu.ts";
import type { Thing } from "../signs.tsx";
import { batchOf, waysBack } from "../actions/way_back.ts";

interface KnownMapProps {
  readonly scene: Scene<WumpusView>;
  readonly figures: WumpusFigures;
  readonly chart: Chart;
  readonly menu?: Menu;
  /** The hazard that a lesson's task has told the player of. */
  readonly hazard?: Hazard;
}

/**
 * Returns what to draw in a room. The player's own mark replaces the hazard that a lesson says may
 * be there.
 */
function contentsOf(
  view: WumpusView,
  room: number,
  hazard?: Hazard,
): { holds: Thing[]; isGuess: boolean } {
  const told = hazard?.rooms.includes(room) ? hazard.thing : undefined;
  const certain: Thing[] = told && hazard?.rooms.length === 1 ? [told] : [];
  if (room === view.room) certain.push(certain.includes("pit") ? "skull" : "hero");
  else if (view.rooms.some((known) => known.room === room && known.bats)) certain.push("bats");
  const guess = certain.length === 0 && (view.marks[room] ?? told);
  return guess ? { holds: [guess], isGuess: true } : { holds: certain, isGuess: false };
}

/**
 * If `menu` is given, every room is a control, not only the exits, so that a player can tap ahead
 * while a reply is on its way.
 */
export function KnownMap(
  { scene, figures, chart, menu, hazard }: KnownMapProps,
): Child {
  const { room: hunter, rooms } = scene.view;
  // In a lesson, walking back counts as a wrong move, so it is not offered.
  const routesBack = menu?.task === "walk" && !hazard
    ? waysBack(figures, scene.view, chart)
    : undefined;
  const flight = menu?.task === "aim" ? [hunter!, ...menu.path.map(Number)] : [];
  const hint = menu?.path.length ? undefined : scene.view.hint;
  const hinted = hint ? [...hint.way, ...hint.shot] : [];
  const tip = flight.at(-1) ?? hunter!;
  const onward = menu?.task === "aim"
    ? menu.options.map(({ place }) => Number(place))
    : chart.exits.get(tip)!;
  const isAlone = contentsOf(scene.view, hunter!, hazard).holds.length === 1;

  const passages = (
    <>
      <Passages chart={chart} />
      <Strokes kind="lit" of={onward.map((room) => chart.stroke(tip, room))} />
      <Strokes
        kind={menu?.warning ? "flight stray" : "flight"}
        of={strokesThrough(chart, flight)}
      />
      {hint && <RouteStrokes chart={chart} from={hunter!} route={hint} />}
    </>
  );
  return (
    <Cave
      run={menu && scene}
      label="Map"
      kind={chart.isWhole ? "whole" : "sketch"}
      hunter={isAlone ? chart.slots.get(hunter!) : undefined}
      passages={passages}
    >
      {[...chart.slots].map(([room, slot]) => {
        const known = rooms.find((known) => known.room === room);
        const { holds, isGuess } = contentsOf(scene.view, room, hazard);
        const back = routesBack?.get(room);
        return (
          <Room
            classes={[
              !chart.isWhole && slot.classes,
              room === hunter ? "here" : known && "seen",
              menu?.path.includes(`${room}`) || hinted.includes(room)
                ? "picked"
                : onward.includes(room) && "near",
              isGuess ? "guess" : hazard?.rooms.includes(room) && "peril",
            ]}
            label={isGuess ? `${room}?` : room}
            holds={holds}
            walksBack={back !== undefined}
            warnings={known?.warnings}
            tag={hint ? tagOn(hint, room) : undefined}
            control={menu?.pick && {
              action: back ? batchOf(back) : menu.pick(`${room}`),
              name: `room ${room}`,
              attributes: { "data-hold": `?mark=${room}` },
            }}
          />
        );
      })}
    </Cave>
  );
}
