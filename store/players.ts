/** Players. One is a secret that only its holder has: the store keeps a hash of it, as the id. */
import type { Database, Entry } from "./database.ts";
import { hashHex, newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { givenName, type Naming, withNameJudged } from "./names.ts";
import { CONFLICT, untilSettled } from "./retry.ts";
import { SortedGroups } from "./sorted_groups.ts";
import { Write } from "./write.ts";

export interface Player extends Naming {
  readonly id: string;
  /** Made through the JSON API. */
  readonly bot: boolean;
  /** Keeps their runs off the watch list. */
  readonly unlisted: boolean;
  /** How many runs they have started. */
  readonly runs: number;
  /** The id of the latest run started as ranked, in each table. */
  readonly latest: Readonly<Record<string, string>>;
  /** The modes of the lessons that they have learnt. */
  readonly lessons?: readonly string[];
  /** When they last started a run, made a race or changed a setting. Older records lack it. */
  readonly activeAt?: number;
}

/** A browser's cookie, or a bot's token. */
export interface Credential {
  readonly secret: string;
  readonly bot: boolean;
}

/** A player who is asking for something. A new one is stored with the first thing that they do. */
export interface Visitor {
  readonly credential: Credential;
  readonly player: Player;
  readonly isNew: boolean;
}

/** The player was deleted while their request was under way. */
export class PlayerGone extends Error {}

/** The two kinds hash apart, so a token never works as a cookie, nor the reverse. */
export function playerIdOf({ secret, bot }: Credential): string {
  return hashHex(`${bot ? "token" : "cookie"} ${secret}`, 128);
}

export function newVisitor(bot: boolean): Visitor {
  const credential = { secret: newSecret(), bot };
  const id = playerIdOf(credential);
  const player = { id, name: givenName(id), bot, unlisted: false, runs: 0, latest: {} };
  return { credential, player, isNew: true };
}

export async function getPlayerEntry(db: Database, id: string): Promise<Entry<Player | null>> {
  const entry = await db.get<Player>(keys.player(id));
  return { ...entry, value: entry.value && await withNameJudged(entry.value) };
}

/** The visitor's record, to check a write against. Only a new visitor may be without one. */
export async function getVisitorEntry(
  db: Database,
  { player, isNew }: Pick<Visitor, "player" | "isNew">,
): Promise<Entry<Player>> {
  const entry = await getPlayerEntry(db, player.id);
  if (!entry.value && !isNew) throw new PlayerGone();
  return { ...entry, value: entry.value ?? player };
}

export async function getPlayer(db: Database, id: string | undefined): Promise<Player | null> {
  return id === undefined ? null : (await getPlayerEntry(db, id)).value;
}

/** The players with these ids, in order. */
export async function getPlayers(db: Database, ids: readonly string[]): Promise<(Player | null)[]> {
  const entries = await db.getMany<Player>(ids.map((id) => keys.player(id)));
  return Promise.all(entries.map(({ value }) => value && withNameJudged(value)));
}

/** Stores what `change` makes of the player's record as it now stands, and gives that. */
export function updatePlayer(
  db: Database,
  visitor: Pick<Visitor, "player" | "isNew">,
  change: (player: Player) => Player,
): Promise<Player> {
  return untilSettled(async () => {
    const entry = await getVisitorEntry(db, visitor);
    const updated = change(entry.value);
    return await db.commit(new Write().check(entry).set(entry.key, updated)) ? updated : CONFLICT;
  });
}

/** Adds a lesson to a player's, in the write that ends it. */
export async function writeLesson(
  db: Database,
  write: Write,
  id: string,
  mode: string,
): Promise<void> {
  const entry = await getPlayerEntry(db, id);
  const lessons = entry.value?.lessons ?? [];
  if (!entry.value || lessons.includes(mode)) return;
  write.check(entry).set(entry.key, { ...entry.value, lessons: [...lessons, mode] });
}

/** Every player in the database. */
export async function* walkPlayers(db: Database): AsyncGenerator<Entry<Player>> {
  for await (const page of db.pages<Player>({ prefix: keys.player() })) yield* page;
}

/** Every player, with the ids of their runs and of the races that they made. */
export async function* walkHoldings(
  db: Database,
): AsyncGenerator<{ entry: Entry<Player>; ids: string[] }> {
  for await (const page of db.pages<Player>({ prefix: keys.player() })) {
    // These are read after the page, so that anything which they miss has changed its player's record.
    const [runs, races] = [keys.history, keys.made].map((index) => {
      const range = { start: index(page[0].value.id), end: index(`${page.at(-1)!.value.id}~`) };
      return new SortedGroups(db.walk<{ run?: string }>(range), ({ key }) => String(key[1]));
    });
    for (const entry of page) {
      const runIds = await Array.fromAsync(runs.take(entry.value.id), ({ value }) => value.run!);
      const raceIds = await Array.fromAsync(
        races.take(entry.value.id),
        ({ key }) => String(key.at(-1)),
      );
      yield { entry, ids: [...runIds, ...raceIds] };
    }
  }
}
