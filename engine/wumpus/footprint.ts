/** One entry of the hunter's walk, packed into a number to keep the stored state small. */

const WARNINGS = ["stench", "draft", "flapping"] as const;
export type Warning = typeof WARNINGS[number];

/** How the hunter came to take stock: by a passage (its letter, if it has one) or otherwise. */
const ARRIVALS = ["start", "walk", "a", "b", "c", "bats", "shot"] as const;
export type Arrival = typeof ARRIVALS[number];

export interface Footprint {
  readonly room: number;
  readonly by: Arrival;
  readonly warnings: readonly Warning[];
  /** Bats carried the hunter off from here. */
  readonly snatched: boolean;
}

const WARNINGS_SHIFT = 5;
const SNATCHED_SHIFT = 8;
const ARRIVAL_SHIFT = 9;

export function packFootprint({ room, by, warnings, snatched }: Footprint): number {
  const sensed = warnings.reduce((bits, warning) => bits | 1 << WARNINGS.indexOf(warning), 0);
  return room | sensed << WARNINGS_SHIFT | Number(snatched) << SNATCHED_SHIFT |
    ARRIVALS.indexOf(by) << ARRIVAL_SHIFT;
}

export function unpackFootprint(packed: number): Footprint {
  return {
    room: packed % (1 << WARNINGS_SHIFT),
    by: ARRIVALS[packed >> ARRIVAL_SHIFT],
    warnings: WARNINGS.filter((_, bit) => packed >> WARNINGS_SHIFT + bit & 1),
    snatched: (packed >> SNATCHED_SHIFT & 1) === 1,
  };
}
