/** Players' names: what counts as one, what a new player is called, and what others are shown. */
import QuickLRU from "quick-lru";
import type { Objection } from "./name_filter.ts";

export const MAX_NAME = 20;

/** `given` is for a site that shows only the names it hands out. */
export const NAME_POLICIES = ["typed", "given"] as const;
export type NamePolicy = typeof NAME_POLICIES[number];

/** What a player's record says of their name. */
export interface Naming {
  readonly id: string;
  readonly name: string;
  /** A name that they typed and only they are shown, and why. */
  readonly withheld?: { readonly name: string; readonly objection: Objection } | null;
  /** The operator removed their name, and they may not type another. */
  readonly nameRemoved?: true;
}

/** Why others are not shown a name that its player types. */
export type NameBar = Objection | "removed" | "policy";

/** No character of any script needs more code points than this; a stack of accents does. */
const MAX_CODE_POINTS = 12;

// deno-fmt-ignore
const ADJECTIVES = [
  "Amber", "Ashen", "Bold", "Brisk", "Copper", "Dusky", "Gentle", "Golden", "Hazel", "Keen",
  "Lucky", "Merry", "Misty", "Mossy", "Nimble", "Quiet", "Russet", "Silver", "Steady", "Velvet",
];
// deno-fmt-ignore
const CREATURES = [
  "Badger", "Cricket", "Dormouse", "Ferret", "Firefly", "Fox", "Hare", "Hedgehog", "Heron", "Lynx",
  "Marten", "Mole", "Moth", "Newt", "Nightjar", "Otter", "Owl", "Raven", "Stoat", "Wren",
];

const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]`;

/** Invisible characters that spell something where they stand: in flags, emoji and joined scripts. */
const SPELLING = [
  String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}`,
  String.raw`(?<=\p{Emoji})\uFE0F`,
  String.raw`(?<=[\p{ExtPict}\p{EMod}]\uFE0F?)\u200D(?=\p{ExtPict})`,
  String.raw`(?<=[\u0620-\u0DFF])[\u200C\u200D](?=[\u0620-\u0DFF])`,
].join("|");

function isGiven(name: string): boolean {
  const [adjective, creature, ...rest] = name.split(" ");
  return ADJECTIVES.includes(adjective) && CREATURES.includes(creature) && rest.length === 0;
}

/** The name that the site hands to the player with this id. */
export function givenName(id: string): string {
  const pick = (words: readonly string[], at: number): string =>
    words[parseInt(id.slice(at, at + 4), 16) % words.length];
  return `${pick(ADJECTIVES, 0)} ${pick(CREATURES, 4)}`;
}

/** The name that everyone is shown. A change of policy also covers names typed before it. */
export function shownName({ id, name }: Naming, policy: NamePolicy): string {
  return policy === "typed" || isGiven(name) ? name : givenName(id);
}

export function nameBarOf(player: Naming, policy: NamePolicy): NameBar | undefined {
  if (policy === "given") return "policy";
  return player.nameRemoved ? "removed" : player.withheld?.objection;
}

/** The filter's verdicts on recent names. */
const verdicts = new QuickLRU<string, Objection | undefined>({ maxSize: 5_000 });

/** The filter is loaded only once there is a typed name to judge. */
async function judge(name: string): Promise<Objection | undefined> {
  if (isGiven(name)) return undefined;
  if (!verdicts.has(name)) verdicts.set(name, (await import("./name_filter.ts")).objectionTo(name));
  return verdicts.get(name);
}

function withName<Player extends Naming>(
  player: Player,
  name: string,
  objection?: Objection,
): Player {
  if (player.nameRemoved) return player;
  if (!objection) return { ...player, name, withheld: null };
  return { ...player, name: shownName(player, "given"), withheld: { name, objection } };
}

/** What typing a clean name does to a player. An unfit one leaves them with a given name. */
export async function renaming(
  name: string,
  policy: NamePolicy,
): Promise<<Player extends Naming>(player: Player) => Player> {
  if (policy === "given") return (player) => player;
  const objection = await judge(name);
  return (player) => withName(player, name, objection);
}

/** A stored player as today's filter sees them. It may be stricter or kinder than when they typed their name. */
export async function withNameJudged<Player extends Naming>(player: Player): Promise<Player> {
  const typed = player.withheld?.name ?? player.name;
  const objection = await judge(typed);
  return objection === player.withheld?.objection ? player : withName(player, typed, objection);
}

/** The player with a given name, for good. */
export function withNameRemoved<Player extends Naming>(player: Player): Player {
  return { ...player, name: shownName(player, "given"), withheld: null, nameRemoved: true };
}

/** The name as it will be kept, or what is wrong with it. */
export function cleanName(typed: string): { name: string } | { problem: "blank" | "long" } {
  const visible = typed.replace(/[\t\n\r]/g, " ")
    .replace(new RegExp(`(${SPELLING})|${UNSEEN}`, "gu"), "$1")
    .replace(/\s+/g, " ").replace(/^[ \p{M}]+/u, "").trim();
  // What follows takes far longer on a long text.
  if ([...visible].length > MAX_NAME * MAX_CODE_POINTS) return { problem: "long" };
  const name = visible.normalize("NFC");
  const characters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => [...segment]);
  if (characters.length === 0) return { problem: "blank" };
  if (characters.length > MAX_NAME) return { problem: "long" };
  return characters.some(({ length }) => length > MAX_CODE_POINTS) ? { problem: "long" } : { name };
}
