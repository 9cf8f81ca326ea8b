/** The codes by which people join live races. A code is five consonants. */
import { DAY } from "../../engine/calendar.ts";
import type { Database } from "../kv/database.ts";
import type { Write } from "../kv/write.ts";
import { JOIN_CODE, type JoinCode, type Race } from "../records/contests.ts";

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

export function joinCodeOf({ id, madeAt }: Race): JoinCode {
  return { race: id, until: madeAt + CODE_LIFE_MS };
}

function isLater(a: Race, b: Race): boolean {
  return a.series === b.series ? a.live!.round > b.live!.round : a.madeAt > b.madeAt;
}

/** Where each code of these races should lead. */
export async function joinCodesOf(races: AsyncIterable<Race>): Promise<Map<string, JoinCode>> {
  const latest = new Map<string, Race>();
  for await (const race of races) {
    if (!race.live) continue;
    const other = latest.get(race.live.code);
    if (!other || isLater(race, other)) latest.set(race.live.code, race);
  }
  return new Map([...latest].map(([code, race]) => [code, joinCodeOf(race)]));
}

/**
 * Adds to a write what a race's deletion does to its code. If the code still leads to that race, it
 * goes back to the round before, or is freed.
 */
export async function releaseJoinCode(
  db: Database,
  write: Write,
  { id, live }: Race,
  previous?: Race,
): Promise<void> {
  const entry = live && await db.get(JOIN_CODE.key(live.code));
  if (entry?.value?.race !== id) return;
  write.check(entry);
  if (previous && previous.live?.code === live?.code) write.set(entry.key, joinCodeOf(previous));
  else write.delete(entry.key);
}
