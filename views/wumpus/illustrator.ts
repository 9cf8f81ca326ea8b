/** Illustrates a hunt, for previews of links. */
import { exitsOf, ROOMS } from "../../engine/wumpus/rules/cave.ts";
import type { TrueCave, WumpusView } from "../../engine/wumpus/rules/view.ts";
import type { Illustration, Illustrator, Line, Look, Place } from "../previews/illustration.ts";
import { legsOf } from "./layout/geometry.ts";

function sceneOf(): Illustration {
  const hunter = { x: 0, y: 1.7, ground: "lit", picture: "hero" } as const;
  const arrow = { x: 2.3, y: 1.7, ground: "hidden", picture: "arrow" } as const;
  const lair = { x: 4.6, y: 1.7, ground: "harm", picture: "wumpus" } as const;
  const bats = { x: 1.3, y: 0, ground: "hidden", picture: "bats" } as const;
  const pit = { x: 3.3, y: 3.4, ground: "hidden", picture: "pit" } as const;
  const north = { x: 3.3, y: 0, ground: "hidden", picture: "stench" } as const;
  const south = { x: 1.3, y: 3.4, ground: "hidden", picture: "draft" } as const;
  const ring = legsOf<Place>([hunter, bats, north, lair, pit, south, hunter]);
  return {
    tiles: [hunter, arrow, lair, bats, pit, north, south],
    lines: [
      ...ring.map(([from, to]): Line => ({ from, to, kind: "passage" })),
      { from: hunter, to: lair, kind: "shot" },
    ],
  };
}

const SCENE = sceneOf();

/** Places a room, by its original number, on the outer, middle or inner ring of a wide map. */
function placeOf(room: number): Place {
  const [radius, turns] = room <= 5
    ? [1, (room - 1) / 5]
    : room <= 15
    ? [0.62, (room - 8) / 10]
    : [0.3, (room - 17.5) / 5];
  const angle = 2 * Math.PI * turns;
  return { x: 4.95 + 5.2 * radius * Math.sin(angle), y: 3.85 * (1 - radius * Math.cos(angle)) };
}

function lookOf(room: number, cave: TrueCave, entered: readonly number[]): Look {
  if (room === cave.wumpus) return { ground: "harm", picture: "wumpus" };
  if (cave.pits.includes(room)) return { ground: "harm", picture: "pit" };
  if (room === cave.hunter) return { ground: "lit", picture: "hero" };
  const ground = entered.includes(room) ? "lit" : "hidden";
  return { ground, picture: cave.bats.includes(room) ? "bats" : undefined };
}

/** Shows the true cave with the walk and the shots, once the view has it. */
function board({ cave, walk, entered }: WumpusView): Illustration {
  if (!cave) return SCENE;
  const original = (shown: number | null): number => cave.layout.indexOf(shown!) + 1;
  const linesOf = (kind: Line["kind"], legs: readonly (readonly number[])[]): Line[] =>
    legs.filter(([from, to]) => exitsOf(from).includes(to))
      .map(([from, to]) => ({ from: placeOf(from), to: placeOf(to), kind }));
  const passages = ROOMS.flatMap((room) => exitsOf(room).map((exit) => [room, exit]));
  const walked = legsOf(walk).filter(([, { by }]) => by !== "bats")
    .map((leg) => leg.map(({ room }) => original(room)));
  return {
    tiles: cave.layout.map((room, at) => ({ ...placeOf(at + 1), ...lookOf(room, cave, entered) })),
    lines: [
      ...linesOf("passage", passages.filter(([from, to]) => from < to)),
      ...linesOf("walk", walked),
      ...linesOf("shot", cave.flights.flatMap((rooms) => legsOf(rooms.map(original)))),
    ],
  };
}

export const HUNT_ILLUSTRATOR: Illustrator<WumpusView> = { scene: SCENE, board };
