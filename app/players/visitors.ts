/**
 * Who is asking. There are no accounts: a player is a secret that only their browser or program holds,
 * and the database knows them by a hash of it.
 */
import { hashHex, newSecret } from "../../store/ids.ts";
import type { Database } from "../../store/kv/database.ts";
import { getPlayer, type MaybeNewPlayer } from "../../store/players/players.ts";
import type { Player } from "../../store/records/players.ts";
import { Problem } from "../problem.ts";
import { givenName } from "./given_names.ts";

/** A browser's cookie, or a bot's token. */
export interface Credential {
  readonly secret: string;
  readonly bot: boolean;
}

/** Whoever sent a request, as far as that is known without reading the database. */
export interface Asker {
  readonly credential?: Credential;
  /** The id that their credential hashes to. There may be no such player. */
  readonly id?: string;
  readonly isProgram: boolean;
  /** Who limits are counted against: the people at one network address, or the programs there. */
  readonly client: string;
}

/** The sender of a request that needs a player. If they have no player yet, they get a new one. */
export interface Visitor extends MaybeNewPlayer {
  readonly credential: Credential;
  readonly client: string;
}

/** Cookies and tokens hash differently, so a token never works as a cookie, nor the reverse. */
export function playerIdOf({ secret, bot }: Credential): string {
  return hashHex(`${bot ? "token" : "cookie"} ${secret}`, 128);
}

/**
 * The asker's player, or else a new one with a new secret. A new player never gets a secret that
 * the request supplied.
 */
export async function getVisitor(db: Database, asker: Asker): Promise<Visitor> {
  const { client, isProgram: bot } = asker;
  const known = await getPlayer(db, asker.id);
  if (known && asker.credential) {
    return { player: known, credential: asker.credential, client, isNew: false };
  }
  const credential = { secret: newSecret(), bot };
  const id = playerIdOf(credential);
  const player = { id, name: givenName(id), bot, unlisted: false, runs: 0, latest: {} };
  return { player, credential, client, isNew: true };
}

/** The asker's player. It throws if they have none. */
export async function requirePlayer(db: Database, asker: Asker): Promise<Player> {
  const player = await getPlayer(db, asker.id);
  if (!player) {
    throw new Problem("unknown player", "This browser has no player yet. Play a game first.");
  }
  return player;
}
