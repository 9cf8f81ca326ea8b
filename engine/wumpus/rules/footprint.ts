/**
 * A footprint records one arrival in a room and what the hunter sensed there. This file packs
 * footprints into numbers and text to keep the stored state small, and is the only file that knows
 * those formats. Released runs hold both formats, so neither can change.
 */

export const WARNINGS = ["stench", "draft", "flapping"] as const;
export type Warning = typeof WARNINGS[number];

/**
 * What led to a footprint: the start, a walk (or its passage's letter), a drop by bats, or a shot.
 */
export const ARRIVALS = ["start", "walk", "a", "b", "c", "bats", "shot"] as const;
export type Arrival = typeof ARRIVALS[number];

export interface Footprint {
  readonly room: number;
  readonly by: Arrival;
  readonly warnings: readonly Warning[];
  /** Whether bats carried the hunter away from this room. */
  readonly snatched: boolean;
}

/** The first bit of each field in a packed footprint. The room takes the lowest five bits. */
const WARNINGS_AT = 5;
const SNATCHED_AT = WARNINGS_AT + WARNINGS.length;
const ARRIVAL_AT = SNATCHED_AT + 1;

const ROOM_LIMIT = 1 << WARNINGS_AT;

function hasBit(packed: number, bit: number): boolean {
  return (packed & (1 << bit)) !== 0;
}

export function packFootprint({ room, by, warnings, snatched }: Footprint): number {
  if (room >= ROOM_LIMIT) throw new RangeError(`A footprint cannot hold room ${room}.`);
  let packed = room | (Number(snatched) << SNATCHED_AT) | (ARRIVALS.indexOf(by) << ARRIVAL_AT);
  for (const warning of warnings) packed |= 1 << (WARNINGS_AT + WARNINGS.indexOf(warning));
  return packed;
}

export function unpackFootprint(packed: number): Footprint {
  return {
    room: packed % ROOM_LIMIT,
    by: ARRIVALS[packed >> ARRIVAL_AT],
    warnings: WARNINGS.filter((_, index) => hasBit(packed, WARNINGS_AT + index)),
    snatched: hasBit(packed, SNATCHED_AT),
  };
}

/**
 * A stored sequence of footprints, in one of two formats. The first is an array of packed
 * footprints. The second, used in mapped caves, is a string a third of the size, which cannot hold
 * passage letters. The string's first character is the first footprint's arrival. Each later
 * character is one footprint's room, with its warnings or its bats.
 */
export type Trail = readonly number[] | string;

/** In a string, each room has nine codes: eight for the sets of warnings, and this one for bats. */
const SNATCHED = 1 << WARNINGS.length;
const FIRST_CHARACTER = 32;

/** Converts packed footprints to the string format. */
export function trailAsText(prints: readonly number[]): string {
  const codes = prints.map((packed) => {
    const sensed = packed >> WARNINGS_AT & (2 * SNATCHED - 1);
    return packed % ROOM_LIMIT * (SNATCHED + 1) + sensed;
  });
  return String.fromCharCode(
    ...[prints[0] >> ARRIVAL_AT, ...codes].map((code) => code + FIRST_CHARACTER),
  );
}

/**
 * Returns the packed footprints of a trail in either format. A string omits the later arrivals, so
 * each is inferred from the previous footprint: a drop follows bats, and the same room twice is a
 * shot.
 */
export function printsOf(trail: Trail): readonly number[] {
  if (typeof trail !== "string") return trail;
  const prints: number[] = [];
  for (let at = 1; at < trail.length; at++) {
    const code = trail.charCodeAt(at) - FIRST_CHARACTER;
    const [room, sensed] = [Math.floor(code / (SNATCHED + 1)), code % (SNATCHED + 1)];
    const last = prints.at(-1);
    const by = last === undefined ? trail.charCodeAt(0) - FIRST_CHARACTER : ARRIVALS.indexOf(
      hasBit(last, SNATCHED_AT) ? "bats" : last % ROOM_LIMIT === room ? "shot" : "walk",
    );
    prints.push(room | sensed << WARNINGS_AT | by << ARRIVAL_AT);
  }
  return prints;
}
