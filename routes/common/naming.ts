/** Reading a typed name, and telling its player when others will not see it. */
import {
  cleanName,
  MAX_NAME,
  type NameBar,
  nameBarOf,
  type NamePolicy,
  type Naming,
  renaming,
  shownName,
} from "../../store/names.ts";
import { getPlayer, updatePlayer, type Visitor } from "../../store/players.ts";
import type { OwnName } from "../../views/components/forms.tsx";
import type { Ctx } from "../http/context.ts";
import { Problem } from "../http/problem.ts";
import { isApi } from "../http/request.ts";
import type { Needs } from "../services.ts";
import { getVisitor } from "./identity.ts";

const REASONS: Readonly<Record<NameBar, string>> = {
  rude: "the name you typed reads as a rude word",
  official: "the name you typed could pass for the site's staff",
  address: "the name you typed looks like a web or mail address",
  unseen: "the name you typed has nothing in it that can be seen",
  removed: "the site's operator removed your name, and you cannot type another",
  policy: "this site shows only the names that it hands out",
};

export function readName(typed: string): string {
  const cleaned = cleanName(typed);
  if ("name" in cleaned) return cleaned.name;
  throw cleaned.problem === "blank"
    ? new Problem(400, "A name needs at least one visible character.")
    : new Problem(413, `A name may be at most ${MAX_NAME} characters.`);
}

/** A player's name as they themselves are shown it. */
export function ownNameOf(player: Naming | null, policy: NamePolicy): OwnName {
  if (!player) return { shown: "", typed: policy === "typed" ? "" : null };
  const [shown, bar] = [shownName(player, policy), nameBarOf(player, policy)];
  return {
    shown,
    typed: bar === "policy" || bar === "removed" ? null : player.withheld?.name ?? shown,
    notice: bar && `Others see you as ${shown}, because ${REASONS[bar]}.`,
  };
}

/** The name that others see of the player with this id. One whose deletion is under way has none. */
export async function playerName(
  { db, names }: Needs<"db" | "names">,
  id: string,
): Promise<string> {
  const player = await getPlayer(db, id);
  return player ? shownName(player, names) : "A departed player";
}

/**
 * Does something as the asker, who may be new, and who may have sent a name with the request. The
 * name is kept only if that succeeds. `notice` says why others will not see it.
 */
export async function asNamedVisitor<Result>(
  { db, listings, names }: Needs<"db" | "listings" | "names">,
  c: Ctx,
  typed: string | undefined,
  act: (visitor: Visitor) => Promise<Result>,
): Promise<{ result: Result; visitor: Visitor; notice?: string }> {
  const name = typed === undefined ? undefined : readName(typed);
  const visitor = await getVisitor(db, c);
  if (isApi(c) && c.req.header("authorization") !== undefined && visitor.isNew) {
    throw new Problem(401, "No player has this token. Send none to be a new player.");
  }
  if (name === undefined) return { result: await act(visitor), visitor };

  const rename = await renaming(name, names);
  const player = rename(visitor.player);
  const result = await act({ ...visitor, player });
  const { typed: kept, notice } = ownNameOf(player, names);
  if (!visitor.isNew && kept !== ownNameOf(visitor.player, names).typed) {
    await updatePlayer(db, visitor, rename);
    listings.playerChanged(player.id);
  }
  return { result, visitor, notice };
}
