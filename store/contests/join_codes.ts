/** The codes by which people join live races. A code is five consonants. */
import { DAY } from "../../engine/calendar.ts";
import type { Database } from "../kv/database.ts";
import type { Write } from "../kv/write.ts";
import { JOIN_CODE, type Race } from "../records/contests.ts";

export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 5;

/** A code leads to a race for this long after the race was made. */
export const CODE_LIFE_MS = DAY;

/** A code goes up in front of a class, and consonants alone can still suggest a rude word. */
const RUDE = /F[CGKQ]|NGG|NGR|KKK|XXX|S[HL]T|[CK]NT|[CD]CK|WTF|PRN|TWT|BCH|BTCH/;

function randomCode(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  const code = Array.from(numbers, (number) => CODE_LETTERS[number % CODE_LETTERS.length]).join("");
  return RUDE.test(code) ? randomCode() : code;
}

/**
 * Adds to a write a code that leads to a new race, and returns the code. A later round keeps the
 * code of the round before it, unless that ran out and another race has taken it.
 */
export async function writeJoinCode(
  db: Database,
  write: Write,
  race: string,
  now: number,
  previous?: Race,
): Promise<string> {
  for (let code = previous?.live?.code ?? randomCode();; code = randomCode()) {
    const entry = await db.get(JOIN_CODE.key(code));
    if (entry.value && now < entry.value.until && entry.value.race !== previous?.id) continue;
    write.check(entry).set(entry.key, { race, until: now + CODE_LIFE_MS });
    return code;
  }
}

/** The id of the race that a code leads to, if it is in use. */
export async function getRaceOfCode(
  db: Database,
  code: string,
  now: number,
): Promise<string | undefined> {
  const { value } = await db.get(JOIN_CODE.key(code));
  return value && now < value.until ? value.race : undefined;
}

/** Adds to a write the deletion of a race's code, if the code still leads to that race. */
export async function deleteJoinCode(
  db: Database,
  write: Write,
  { id, live }: Race,
): Promise<void> {
  const entry = live && await db.get(JOIN_CODE.key(live.code));
  if (entry?.value?.race === id) write.check(entry).delete(entry.key);
}
