/** The dodecahedron. Rooms here always go by Gregory Yob's numbers, whatever the player is shown. */

// deno-fmt-ignore
const PASSAGES: readonly (readonly number[])[] = [
  [2, 5, 8],    [1, 3, 10],   [2, 4, 12],   [3, 5, 14],   [1, 4, 6],
  [5, 7, 15],   [6, 8, 17],   [1, 7, 9],    [8, 10, 18],  [2, 9, 11],
  [10, 12, 19], [3, 11, 13],  [12, 14, 20], [4, 13, 15],  [6, 14, 16],
  [15, 17, 20], [7, 16, 18],  [9, 17, 19],  [11, 18, 20], [13, 16, 19],
];

export const ROOMS: readonly number[] = PASSAGES.map((_, index) => index + 1);

/** The names of a room's passages in the lettered cave. */
export const LETTERS = "abc";

/** The three rooms next to a room, in ascending order. */
export function exitsOf(room: number): readonly number[] {
  return PASSAGES[room - 1];
}

/** Every passage once, as its two rooms with the lower first. */
export const EDGES: readonly (readonly [number, number])[] = ROOMS.flatMap((room) =>
  exitsOf(room).filter((other) => other > room).map((other) => [room, other] as const)
);

/** Whether two rooms are at most `passages` apart. */
export function isWithin(from: number, to: number, passages: number): boolean {
  return isIn(roomsWithin(from, passages), to);
}

/** Every way to finish a lettering so that each room has one passage of each letter. */
function completions(lettering: string): string[] {
  if (lettering.length === EDGES.length) return [lettering];
  const ends = EDGES[lettering.length];
  const taken = [...lettering].filter((_, edge) => EDGES[edge].some((end) => ends.includes(end)));
  return [...LETTERS].flatMap((letter) =>
    taken.includes(letter) ? [] : completions(lettering + letter)
  );
}

let letterings: readonly string[] | undefined;

/** The 60 proper three-colourings of the passages, each as one letter for each of `EDGES`. */
export function allLetterings(): readonly string[] {
  return letterings ??= completions("");
}

/** Where a passage leads from a room, under a lettering. */
export function follow(lettering: string, room: number, letter: string): number {
  const edge = EDGES.findIndex((ends, edge) => lettering[edge] === letter && ends.includes(room));
  return EDGES[edge][0] + EDGES[edge][1] - room;
}

/** Some rooms, as one bit for each. */
export type RoomSet = number;

export function setOf(rooms: readonly number[]): RoomSet {
  return rooms.reduce((set, room) => set | 1 << room, 0);
}

export function isIn(set: RoomSet, room: number): boolean {
  return (set >> room & 1) === 1;
}

export const EVERY_ROOM: RoomSet = setOf(ROOMS);

/** The rooms at most `passages` from this one. */
export function roomsWithin(room: number, passages: number): RoomSet {
  if (passages === 0) return 1 << room;
  return exitsOf(room).reduce((set, next) => set | roomsWithin(next, passages - 1), 1 << room);
}

/** Every way on from a room through at most `length` others, none of them twice. Shortest first. */
export function pathsFrom(room: number, length: number): number[][] {
  const paths: number[][] = [[]];
  for (const path of paths) {
    if (path.length === length) break;
    for (const next of exitsOf(path.at(-1) ?? room)) {
      if (next !== room && !path.includes(next)) paths.push([...path, next]);
    }
  }
  return paths.slice(1);
}
