/** Seeded randomness. Each random stream starts from the SHA-256 of the run's seed and a label. */
import { sha256 } from "@noble/hashes/sha2.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A stream of uniform choices. */
export interface Rng {
  /** Returns a whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  /** Returns a shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

/** Opens the random stream that has this label. One stream reveals nothing about another. */
export type Chance = (label: string) => Rng;

const encoder = new TextEncoder();

/** Returns the function that opens a seed's random streams. */
export function chanceOf(seed: string): Chance {
  return function open(label: string): Rng {
    const digest = new DataView(sha256(encoder.encode(`${seed}\n${label}`)).buffer);
    const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
    const int = (min: number, max: number): number => uniformInt(generator, min, max);
    return {
      int,
      pick: (items) => items[int(0, items.length - 1)],
      shuffle(items) {
        const shuffled = [...items];
        for (let last = shuffled.length - 1; last > 0; last--) {
          const other = int(0, last);
          [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
        }
        return shuffled;
      },
    };
  };
}
