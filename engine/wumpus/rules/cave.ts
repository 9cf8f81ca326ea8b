/**
 * The cave's geometry, a dodecahedron. Rooms here always have Gregory Yob's original numbers, even
 * in modes that show the player other names.
 */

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

/** Returns the three rooms next to a room, in ascending order. */
export function exitsOf(room: number): readonly number[] {
  return PASSAGES[room - 1];
}

/** Every passage once, as its two rooms with the lower first. */
export const EDGES: readonly (readonly [number, number])[] = ROOMS.flatMap((room) =>
  exitsOf(room).filter((other) => other > room).map((other) => [room, other] as const)
);

/** Returns whether two rooms are at most `passages` apart. */
export function isWithin(from: number, to: number, passages: number): boolean {
  return isIn(roomsWithin(from, passages), to);
}

/**
 * Returns every completion of a partial lettering in which each room has one passage of each
 * letter.
 */
function completions(lettering: string): string[] {
  if (lettering.length === EDGES.length) return [lettering];
  const ends = EDGES[lettering.length];
  const taken = [...lettering].filter((_, edge) => EDGES[edge].some((end) => ends.includes(end)));
  return [...LETTERS].flatMap((letter) =>
    taken.includes(letter) ? [] : completions(lettering + letter)
  );
}

let letterings: readonly string[] | undefined;

/**
 * Returns the 60 valid letterings of the passages. Each is a string with one letter for each of
 * `EDGES`.
 */
export function allLetterings(): readonly string[] {
  return letterings ??= completions("");
}

/** Returns the room that the passage with this letter leads to. */
export function follow(lettering: string, room: number, letter: string): number {
  const edge = EDGES.findIndex((ends, edge) => lettering[edge] === letter && ends.includes(room));
  return EDGES[edge][0] + EDGES[edge][1] - room;
}

/** A set of rooms, as a bit mask in which bit n stands for room n. */
export type RoomSet = number;

export function setOf(rooms: readonly number[]): RoomSet {
  return rooms.reduce((set, room) => set | 1 << room, 0);
}

export function isIn(set: RoomSet, room: number): boolean {
  return (set >> room & 1) === 1;
}

export const EVERY_ROOM: RoomSet = setOf(ROOMS);

/** Returns the rooms at most `passages` away from a room, including that room. */
export function roomsWithin(room: number, passages: number): RoomSet {
  if (passages === 0) return 1 << room;
  return exitsOf(room).reduce((set, next) => set | roomsWithin(next, passages - 1), 1 << room);
}

/**
 * Returns every path of 1 to `length` rooms that leads on from a room and repeats none. Shortest
 * first.
 */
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
