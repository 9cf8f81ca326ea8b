/** One entry of the hunter's walk, packed into a number to keep the stored state small. */

export const WARNINGS = ["stench", "draft", "flapping"] as const;
export type Warning = typeof WARNINGS[number];

/** How the hunter came to take stock: by a passage (its letter, if it has one) or otherwise. */
export const ARRIVALS = ["start", "walk", "a", "b", "c", "bats", "shot"] as const;
export type Arrival = typeof ARRIVALS[number];

export interface Footprint {
  readonly room: number;
  readonly by: Arrival;
  readonly warnings: readonly Warning[];
  /** Bats carried the hunter off from here. */
  readonly snatched: boolean;
}

/** Where each field starts in the number, in bits. The room takes the lowest five. */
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
 * Packed footprints in order; or, where there are no letters to keep, a text of a third the size. Its
 * first character is the first arrival, and each one after is a room with its warnings or its bats.
 */
export type Trail = readonly number[] | string;

/** In a text, a room has a character for each set of warnings, and then this one for bats. */
const SNATCHED = 1 << WARNINGS.length;
const FIRST_CHARACTER = 32;

export function trailAsText(prints: readonly number[]): string {
  const codes = prints.map((packed) => {
    const sensed = packed >> WARNINGS_AT & (2 * SNATCHED - 1);
    return packed % ROOM_LIMIT * (SNATCHED + 1) + sensed;
  });
  return String.fromCharCode(
    ...[prints[0] >> ARRIVAL_AT, ...codes].map((code) => code + FIRST_CHARACTER),
  );
}

/** The packed footprints of a trail. In a text, each arrival follows from the footprint before. */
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
