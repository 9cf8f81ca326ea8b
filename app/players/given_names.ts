/** The names that the site hands out, such as "Misty Otter". */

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

export function isGivenName(name: string): boolean {
  const [adjective, creature, ...rest] = name.split(" ");
  return ADJECTIVES.includes(adjective) && CREATURES.includes(creature) && rest.length === 0;
}

/** The name that the site hands to the player with this id. It is the same every time. */
export function givenName(id: string): string {
  const pick = (words: readonly string[], at: number): string =>
    words[parseInt(id.slice(at, at + 4), 16) % words.length];
  return `${pick(ADJECTIVES, 0)} ${pick(CREATURES, 4)}`;
}
