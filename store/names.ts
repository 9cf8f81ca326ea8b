/** Players' names: what counts as one, and what a new player is called. */

export const MAX_NAME = 20;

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

export function pleasantName(): string {
  return [ADJECTIVES, CREATURES].map((words) => words[Math.floor(Math.random() * words.length)])
    .join(" ");
}

/** The name as it will be shown, or what is wrong with it. */
export function cleanName(typed: string): { name: string } | { problem: "blank" | "long" } {
  const name = typed.replace(/[\t\n\r]/g, " ")
    .replace(new RegExp(`(${SPELLING})|${UNSEEN}`, "gu"), "$1")
    .normalize("NFC").replace(/\s+/g, " ").replace(/^[ \p{M}]+/u, "").trim();
  const characters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => [...segment]);
  if (characters.length === 0) return { problem: "blank" };
  if (characters.length > MAX_NAME) return { problem: "long" };
  return characters.some(({ length }) => length > MAX_CODE_POINTS) ? { problem: "long" } : { name };
}
