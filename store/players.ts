/** Players. One is a secret that only its holder has: the store keeps a hash of it, as the id. */
import { type Database, type Entry, untilSettled, Write } from "./database.ts";
import { hashHex, newSecret } from "./ids.ts";
import { keys } from "./keys.ts";
import { pleasantName } from "./names.ts";

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Made through the JSON API. */
  readonly bot: boolean;
  /** Keeps their runs off the watch list. */
  readonly unlisted: boolean;
  /** How many runs they have started. */
  readonly runs: number;
  /** The latest run started as ranked, in each table. */
  readonly latest: Readonly<Record<string, { readonly run: string; readonly day: string | null }>>;
}

/** A browser's cookie, or a bot's token. */
export interface Credential {
  readonly secret: string;
  readonly bot: boolean;
}

/** The two kinds hash apart, so a token never works as a cookie, nor the reverse. */
export function playerIdOf({ secret, bot }: Credential): string {
  return hashHex(`${bot ? "token" : "cookie"} ${secret}`, 128);
}

/** A player who is not stored yet, and the credential that is them. */
export function newPlayer(bot: boolean): { credential: Credential; player: Player } {
  const credential = { secret: newSecret(), bot };
  const id = playerIdOf(credential);
  return {
    credential,
    player: { id, name: pleasantName(), bot, unlisted: false, runs: 0, latest: {} },
  };
}

export function getPlayerEntry(db: Database, id: string): Promise<Entry<Player | null>> {
  return db.get<Player>(keys.player(id));
}

export async function getPlayer(db: Database, id: string | undefined): Promise<Player | null> {
  return id === undefined ? null : (await getPlayerEntry(db, id)).value;
}

/** The players with these ids, in order. */
export async function getPlayers(db: Database, ids: readonly string[]): Promise<(Player | null)[]> {
  return (await db.getMany<Player>(ids.map((id) => keys.player(id)))).map(({ value }) => value);
}

/** Changes a player's own settings, and stores them if they are new. */
export function updatePlayer(
  db: Database,
  player: Player,
  change: Partial<Pick<Player, "name" | "unlisted">>,
): Promise<Player> {
  return untilSettled(async () => {
    const entry = await getPlayerEntry(db, player.id);
    const updated = { ...entry.value ?? player, ...change };
    return await db.commit(new Write().check(entry).set(entry.key, updated)) ? updated : undefined;
  });
}

/** Every player in the database. */
export async function* walkPlayers(db: Database): AsyncGenerator<Entry<Player>> {
  for await (const page of db.pages<Player>({ prefix: keys.player() })) yield* page;
}
