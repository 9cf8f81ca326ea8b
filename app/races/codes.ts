/** Finding a live race from the code that somebody has typed. */
import { MINUTE } from "../../engine/calendar.ts";
import { CODE_LENGTH, CODE_LETTERS, getRaceOfCode } from "../../store/contests/join_codes.ts";
import { Problem } from "../problem.ts";
import type { Allowance } from "../rate_limit.ts";
import type { Services } from "../services.ts";

/** This is enough for every pupil in a class to mistype four times, since they share an address. */
const WRONG_CODES: Allowance = {
  name: "wrong codes",
  limit: 120,
  windowMs: 10 * MINUTE,
  complaint: "Too many wrong codes from this address: the limit is 120 in ten minutes.",
};

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** Reads a code in any case or width, and ignores spaces and punctuation. */
function codeIn(typed: string): string {
  return typed.normalize("NFKC").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The id of the race that a code leads to. It throws if there is none, or after too many guesses. */
export async function findRaceOfCode(
  { db, limiter, now }: Services,
  client: string,
  typed: string,
): Promise<string> {
  const code = codeIn(typed);
  limiter.checkRoom(WRONG_CODES, client);
  const race = CODE.test(code) ? await getRaceOfCode(db, code, now()) : undefined;
  // Guesses that were sent together have all passed the first check.
  limiter.checkRoom(WRONG_CODES, client);
  if (race) return race;
  limiter.spend(WRONG_CODES, client, 1);
  throw CODE.test(code)
    ? new Problem("not found", `No race has the code ${code}. Check it, or ask for today's code.`)
    : new Problem("invalid", "A code is five letters, with no vowels or digits, such as BKRTW.");
}
