/** The cave in inline SVG. The spaces in it make it read as a list in a text browser. */
import type { Child } from "hono/jsx";
import { EDGES, LETTERS, ROOMS } from "../../engine/wumpus/cave.ts";
import type { Warning } from "../../engine/wumpus/footprint.ts";
import type { TrueCave, WumpusView } from "../../engine/wumpus/view.ts";
import { type Chart, pointOf, VIEW_BOX } from "./chart.ts";

/** The lettered walk is drawn as a snake of this many rooms across, and rows down. */
const WALK = { across: 6, down: 5, dx: 24, dy: 21, left: -60, top: -46 } as const;

function initials(words: readonly string[]): string {
  return words.map((word) => word[0].toUpperCase()).join("");
}

function Room(props: { at: string; kind?: string; label: Child; badge: string }): Child {
  return (
    <g class={props.kind} transform={`translate(${props.at})`}>
      <circle r="6" />
      <text>{props.label}</text>
      {props.badge && <text class="badge">{props.badge}</text>}
      {" "}
    </g>
  );
}

function Frame({ label, children }: { label: string; children: Child }): Child {
  return <svg class="map" viewBox={VIEW_BOX} role="img" aria-label={label}>{children}</svg>;
}

/** Every passage, defined once for the page so that a move's reply can leave them out. */
export function CavePassages(): Child {
  const d = EDGES.map((ends) => `M${ends.map(pointOf).join(" ")}`).join("");
  return (
    <svg class="sr" aria-hidden="true">
      <defs>
        <path id="cave" d={d} />
      </defs>
    </svg>
  );
}

export function CaveEmblem(): Child {
  return (
    <>
      <CavePassages />
      <Frame label="A cave of twenty rooms">
        <use href="#cave" />
        {ROOMS.map((room) => (
          <Room at={pointOf(room)} kind={{ 20: "here", 10: "wumpus" }[room]} label="" badge="" />
        ))}
      </Frame>
    </>
  );
}

/** A path through rooms; each list is one unbroken stroke. */
function Strokes(
  props: { chart: Chart; kind?: string; lists: readonly (readonly number[])[] },
): Child {
  const { chart: { spots }, kind, lists } = props;
  const d = lists.filter((rooms) => rooms.length > 1)
    .map((rooms) => `M${rooms.map((room) => pointOf(spots.get(room)!)).join(" ")}`).join("");
  return d && <path class={kind} d={d} />;
}

/** What the player knows of a numbered cave, with the arrow's path while they aim. */
export function KnownMap(
  { view, chart, aim }: { view: WumpusView; chart: Chart; aim: readonly number[] },
): Child {
  const known = new Map(view.rooms.map((room) => [room.room, room]));
  function kindOf(room: number): string | undefined {
    if (room === view.room) return "here";
    if (aim.includes(room)) return "aimed";
    if (known.get(room)?.bats) return "bats";
    if (room in view.marks) return `marked ${view.marks[room]}`;
    return known.has(room) ? "seen" : undefined;
  }
  function badgeOf(room: number): string {
    const sensed: readonly Warning[] = known.get(room)?.warnings ?? [];
    const note = known.get(room)?.bats ? "bats" : room in view.marks ? `${view.marks[room]}?` : "";
    return note || initials(sensed);
  }
  const passages = [...chart.exits].flatMap(([room, exits]) =>
    exits.filter((exit) => exit > room).map((exit) => [room, exit])
  );
  const rooms = [...chart.spots].sort(([a], [b]) => a - b);
  return (
    <Frame label="Map">
      {passages.length === EDGES.length
        ? <use href="#cave" />
        : <Strokes chart={chart} lists={passages} />}
      <Strokes chart={chart} kind="flight" lists={[[view.room!, ...aim]]} />
      {rooms.map(([room, spot]) => (
        <Room at={pointOf(spot)} kind={kindOf(room)} label={room} badge={badgeOf(room)} />
      ))}
    </Frame>
  );
}

/** The lettered cave: the latest steps of the walk, each with its letter and the warnings met. */
export function WalkMap({ view }: { view: WumpusView }): Child {
  const strides = view.walk.slice(-WALK.across * WALK.down);
  const points = strides.map((_, index) => {
    const row = Math.floor(index / WALK.across);
    const column = row % 2 === 0 ? index % WALK.across : WALK.across - 1 - index % WALK.across;
    return `${WALK.left + column * WALK.dx} ${WALK.top + row * WALK.dy}`;
  });
  return (
    <Frame label="Your walk">
      <path d={`M${points.join(" ")}`} />
      {strides.map(({ by, warnings }, index) => (
        <Room
          at={points[index]}
          kind={`${index === strides.length - 1 ? "here" : "seen"}${by.length > 1 ? " word" : ""}`}
          label={by.length > 1 ? by : by.toUpperCase()}
          badge={initials(warnings)}
        />
      ))}
    </Frame>
  );
}

/** The end: the true cave, the path taken and each arrow's flight. */
export function TrueMap(
  { view, cave, chart }: { view: WumpusView; cave: TrueCave; chart: Chart },
): Child {
  const walks: number[][] = [];
  for (const { by, room } of view.walk) {
    if (walks.length === 0 || by === "bats") walks.push([]);
    if (by !== "shot") walks[walks.length - 1].push(room!);
  }
  const dangersOf = (room: number): string[] =>
    [
      room === cave.wumpus && "wumpus",
      cave.pits.includes(room) && "pit",
      cave.bats.includes(room) && "bats",
    ].filter((danger) => danger !== false);
  const lettered = (passages: readonly (readonly number[])[], letter: number): number[][] =>
    passages.map((exits, index) => [index + 1, exits[letter]]).filter(([from, to]) => from < to);
  const { passages } = cave;

  return (
    <Frame label="The true cave">
      <Strokes chart={chart} kind="walked" lists={walks} />
      {passages
        ? [...LETTERS].map((letter, index) => (
          <Strokes chart={chart} kind={letter} lists={lettered(passages, index)} />
        ))
        : <use href="#cave" />}
      <Strokes chart={chart} kind="flight" lists={cave.flights} />
      {[...chart.spots].map(([room, spot]) => (
        <Room
          at={pointOf(spot)}
          kind={room === cave.hunter ? "here" : dangersOf(room)[0]}
          label={room}
          badge={dangersOf(room).join("+")}
        />
      ))}
    </Frame>
  );
}
