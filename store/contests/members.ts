/**
 * The members of a series of races. Each is stored under their player, and again in the series'
 * roster. A member takes a numbered place, so that people who join at once seldom conflict.
 */
import { CONFLICT, untilSettled } from "../kv/conflicts.ts";
import type { Database, Entry } from "../kv/database.ts";
import { Write } from "../kv/write.ts";
import { MEMBER, type Member, RACE_CHANGE, ROSTER } from "../records/contests.ts";
import { writeRaceChange } from "./race_changes.ts";
import { walkRaces } from "./races.ts";

/** Names a member in a page's links. Their player's id is private, and their place can be reused. */
export function tagOf({ place, joinedAt }: Member): string {
  return `${place}-${joinedAt}`;
}

export function getMember(
  db: Database,
  player: string,
  series: string,
): Promise<Entry<Member | null>> {
  return db.get(MEMBER.key(player, series));
}

/** A series' members, by their places. */
export async function readRoster(db: Database, series: string): Promise<Map<number, Member>> {
  const entries = await Array.fromAsync(db.walk({ prefix: ROSTER.key(series) }));
  return new Map(entries.map(({ value }) => [value.place!, value]));
}

/** Puts a member in their series' roster, unless they are barred. A restore uses this too. */
export function writeRosterEntry(write: Write, member: Member): Write {
  const { series, place } = member;
  if (place === null) return write;
  return writeRaceChange(write.set(ROSTER.key(series, place), member), series, { place });
}

/** A write that stores a new member. It fails if they have joined already, or the place is taken. */
export function writeOfNewMember(member: Member & { readonly place: number }): Write {
  const key = MEMBER.key(member.player, member.series);
  const write = new Write().check({ key, versionstamp: null })
    .check({ key: ROSTER.key(member.series, member.place), versionstamp: null });
  return writeRosterEntry(write.set(key, member), member);
}

/** Frees a member's place. A barred member's record stays, so that they cannot join again. */
export function removeMember(
  db: Database,
  { player, series }: Pick<Member, "player" | "series">,
  { bar }: { readonly bar: boolean },
): Promise<void> {
  return untilSettled(async () => {
    const entry = await getMember(db, player, series);
    if (!entry.value) return;
    const { place } = entry.value;
    const write = new Write().check(entry);
    if (bar) write.set(entry.key, { ...entry.value, place: null });
    else write.delete(entry.key);
    if (place !== null) {
      writeRaceChange(write.delete(ROSTER.key(series, place)), series, { place });
    }
    if (!await db.commit(write)) return CONFLICT;
  });
}

/** One player's memberships, or with no player everybody's. */
export async function* walkMembers(db: Database, player?: string): AsyncGenerator<Member> {
  const prefix = player ? MEMBER.key(player) : MEMBER.key();
  for await (const { value } of db.walk({ prefix })) yield value;
}

/** The series that have members, and no race but those that `isGone` is true of. */
export async function findEndedSeries(
  db: Database,
  isGone: (race: string) => boolean = () => false,
): Promise<Set<string>> {
  // Members are listed first. A series that they miss is too new to have ended.
  const ended = new Set<string>();
  for await (const { series } of walkMembers(db)) ended.add(series);
  for await (const { id, series } of walkRaces(db)) if (!isGone(id)) ended.delete(series);
  return ended;
}

/** Deletes the members of these series, which have no race left. */
export async function deleteMembersOf(db: Database, ended: ReadonlySet<string>): Promise<void> {
  if (ended.size === 0) return;
  for await (const member of walkMembers(db)) {
    if (ended.has(member.series)) await removeMember(db, member, { bar: false });
  }
  for (const series of ended) await db.clear(RACE_CHANGE.key(series));
}
