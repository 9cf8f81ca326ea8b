/**
 * What a player is called. A typed name is stored as typed and judged whenever it is shown, so a change
 * to the filter or to the site's policy also covers older names.
 */
import QuickLRU from "quick-lru";
import type { Player } from "../../store/records/players.ts";
import type { OwnName } from "../../views/components/forms.tsx";
import { givenName, isGivenName } from "./given_names.ts";
import type { Objection } from "./name_filter.ts";

/** `given` is for a site that shows only the names that it hands out. */
export type NamePolicy = "typed" | "given";

type NamedPlayer = Pick<Player, "id" | "name" | "nameRemoved">;

const REASONS: Readonly<Record<Objection | "removed" | "policy", string>> = {
  rude: "the name you typed reads as a rude word",
  official: "the name you typed could pass for the site's staff",
  address: "the name you typed looks like a web or mail address",
  unseen: "the name you typed has nothing in it that can be seen",
  removed: "the site's operator removed your name, and you cannot type another",
  policy: "this site shows only the names that it hands out",
};

const recentVerdicts = new QuickLRU<string, Objection | undefined>({ maxSize: 5_000 });

/** The filter is slow to load, so it is loaded only once there is a typed name to judge. */
async function judge(name: string): Promise<Objection | undefined> {
  if (isGivenName(name)) return undefined;
  if (!recentVerdicts.has(name)) {
    const { objectionTo } = await import("./name_filter.ts");
    recentVerdicts.set(name, objectionTo(name));
  }
  return recentVerdicts.get(name);
}

/**
 * The name that everyone else is shown: the one that the player typed, or a generated one in its
 * place.
 */
export async function publicName({ id, name }: NamedPlayer, policy: NamePolicy): Promise<string> {
  const isFit = policy === "typed" ? !await judge(name) : isGivenName(name);
  return isFit ? name : givenName(id);
}

/** What a player is told about their own name, with the reason if others are shown another. */
export async function ownNameOf(player: NamedPlayer | null, policy: NamePolicy): Promise<OwnName> {
  if (!player) return { shown: "", typed: policy === "typed" ? "" : null };
  const shown = await publicName(player, policy);
  const locked = policy === "given" ? "policy" : player.nameRemoved && "removed";
  const reason = locked ?? await judge(player.name);
  return {
    shown,
    typed: locked ? null : player.name,
    reason: reason && REASONS[reason],
    notice: reason && `Others see you as ${shown}, because ${REASONS[reason]}.`,
  };
}

/** Returns the player with the name that they have typed, if they are allowed to type one. */
export function withTypedName(player: Player, name: string, policy: NamePolicy): Player {
  return policy === "given" || player.nameRemoved ? player : { ...player, name };
}

/** Returns the player with a generated name, and barred from typing another. */
export function withNameRemoved(player: Player): Player {
  return {
    ...player,
    name: isGivenName(player.name) ? player.name : givenName(player.id),
    nameRemoved: true,
  };
}
