/** What the hunter knows of a numbered cave. */
import type { Child } from "hono/jsx";
import type { WumpusView } from "../../engine/wumpus/view.ts";
import type { Scene } from "../screen.ts";
import type { Chart } from "./chart.ts";
import { Cave, Passages, Room, RouteStrokes, Strokes, strokesThrough, tagOn } from "./map.tsx";
import type { Menu } from "./menu.ts";
import type { Thing } from "./signs.tsx";

/** With a `menu` every room is a control, so that a tap may run ahead of the screen. */
export function KnownMap(
  { scene, chart, menu }: { scene: Scene<WumpusView>; chart: Chart; menu?: Menu },
): Child {
  const { room: hunter, rooms, marks } = scene.view;
  const flight = menu?.task === "aim" ? [hunter!, ...menu.path.map(Number)] : [];
  const hint = menu?.path.length ? undefined : scene.view.hint;
  const hinted = hint ? [...hint.way, ...hint.shot] : [];
  const tip = flight.at(-1) ?? hunter!;
  const onward = menu?.task === "aim"
    ? menu.options.map(({ place }) => Number(place))
    : chart.exits.get(tip)!;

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
      passages={passages}
    >
      {[...chart.slots].map(([room, slot]) => {
        const known = rooms.find((known) => known.room === room);
        const certain: Thing | undefined = room === hunter
          ? "hero"
          : known?.bats
          ? "bats"
          : undefined;
        const thing = certain ?? marks[room];
        const isGuess = !certain && room in marks;
        return (
          <Room
            classes={[
              slot.classes,
              room === hunter ? "here" : known && "seen",
              menu?.path.includes(`${room}`) || hinted.includes(room)
                ? "picked"
                : onward.includes(room) && "near",
              isGuess && "guess",
            ]}
            label={isGuess ? `${room}?` : room}
            holds={thing && [thing]}
            warnings={known?.warnings}
            tag={hint ? tagOn(hint, room) : undefined}
            control={menu?.pick && {
              does: menu.pick(`${room}`),
              name: `room ${room}`,
              with: { "data-hold": `?mark=${room}` },
            }}
          />
        );
      })}
    </Cave>
  );
}
