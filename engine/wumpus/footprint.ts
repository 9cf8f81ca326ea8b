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
