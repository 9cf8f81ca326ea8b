/**
 * Whether a typed name is fit to show to a class. This module and its library are loaded only when
 * somebody sets a name. The word lists are English.
 */
import {
  assignIncrementingIds,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from "obscenity";

export type Objection = "rude" | "official" | "address" | "unseen";

function matcherOf(patterns: readonly string[]): RegExpMatcher {
  const blacklistedTerms = assignIncrementingIds(patterns.map(parseRawPattern));
  return new RegExpMatcher({ blacklistedTerms, ...englishRecommendedTransformers });
}

const RUDE = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

// In a pattern `|` is the edge of a word. A doubled letter is read as one, except b, e, g, l, o and s.
const ALSO_RUDE = matcherOf(["|hitler|", "|nazi[s]|", "dumbass", "jackass"]);
const OFFICIAL = matcherOf(["|admin[s]|", "administrator", "moderator", "|sysadmin|", "|sysop|"]);

/** A name of nothing but these words passes for the site's own. */
const STAFF_WORDS = /^((the|gloam|site|team|official|staff|support|system|mod|owner|teacher) ?)+$/;

/** With a scheme, a mailbox or a path, or in figures. */
const FULL_ADDRESS = /:\/\/|\bwww\.|\S@\S+\.\S|\.[a-z]{2,}\/|\d+(\.\d+){3}/i;

const BARE_ADDRESSES = [
  /\w(\.|。| ?[[(](\.|dot)[\])] ?| dot )(com|net|org|edu|gov|info|biz|xyz|xxx|app|dev|site)\b/i,
  /\w[.。](online|shop|store|top|club|link|live|io|gg|tv|co|cc|me|ly|ai|us|uk|de|fr|ru|cn|tk)\b/i,
];

const TITLES = "mr|mrs|ms|miss|mx|dr|prof|sir|mme|mlle|sr|sra|srta|hr|fr|dhr|mevr|mw|st";

/** Surnames, and a first word of many, that are also the ends of addresses. */
const SURNAMES = "De|Ly|Co|Ai|Ru|Dev|Link|Top|Store";

/** A dot that has no space after it and is part of a name: `Ms.Ly`, `J.Co`, `M.de Wit`. */
const DOTS_IN_NAMES = [
  new RegExp(`(?<=(?:^|[ .])(?:${TITLES}))\\.(?=(?:${SURNAMES})\\b)`, "gi"),
  new RegExp(`(?<=(?:^|[ .])[A-Z])\\.(?=(?:${SURNAMES})\\b)`, "g"),
  /(?<=(?:^|[ .])[a-z])\.(?=de[ .][a-z]{2})/gi,
];

function isAddress(name: string): boolean {
  const parted = DOTS_IN_NAMES.reduce((text, dot) => text.replace(dot, " "), name);
  return FULL_ADDRESS.test(name) || BARE_ADDRESSES.some((pattern) => pattern.test(parted));
}

/** Symbols that are drawn as nothing, or as a box: blanks, placeholders, and private characters. */
const ONLY_BLANKS = /^[\u{1D159}\u{13441}\u{13442}\uFFFC\uFFFD\p{Co}\p{Cn}\p{M}\s]*$/u;

/** What is put before and after a short rude word to make a longer one. */
const RUDE_STARTS = /^(x*|big|fat|bull|horse|dip|dumb|my|your|ur|suck|eat|lick)$/;
const RUDE_ENDS = /^(x*|y|z|ty|ed|er|ing|[gt]ot|head|face|hole|bag|wad|hat|s?ucker|hub|o)e?s?$/;

/** Words that make an insult of a doubtful name or number, as in `big 455` or `Fu You`. */
const TAUNTS = [
  ..."big fat lil little dumb stupid ugly my you your ur u suck eat lick kick kiss".split(" "),
  ..."off all ass hole head face hat please".split(" "),
  "is a",
  "of a",
  "teacher$",
];
const TAUNT = new RegExp(String.raw`(?<!\p{L})(${TAUNTS.join("|")})(?![\p{L}.])`, "iu");

/** Real names and initials that the word list takes for misspelt rude words. */
const LOOKALIKES = [
  /(?<![\p{L}\d])(Fu|Abo|Abbos|Dildora|Bich|[Bb]ích|BÍCH)(?![\p{L}\d])/gu,
  // Vietnamese is often typed without accents or capitals, but a name then has a second word.
  /(?<=\p{L}{2} )bich(?![\p{L}\d])|(?<![\p{L}\d])bich(?= \p{L}{2})/giu,
  // The middle of Rangga and Zangger, and the end of Liebich.
  /(?<=(?<![\p{L}\d])([AEIOU]|\p{Lu}\p{Ll}*[aeiou]))ngg(?=a|er)/gu,
  /(?<=(?<![\p{L}\d])\p{Lu}\p{Ll}{1,4})(?<!Big|Fat|Lil|Dumb?|Ugly|My|Your?|Ur)bich(?![\p{L}\d])/gu,
  /^F[. ]{0,2}K(?=[. ]+\p{Lu}\p{Ll})/gu,
];

function withoutLookalikes(name: string): string {
  if (TAUNT.test(name)) return name;
  return LOOKALIKES.reduce((text, pattern) => text.replace(pattern, "-"), name);
}

/**
 * Short words also occur inside ordinary names, such as Dickson, Fukuda and Analise. So do the
 * shortest spellings of long ones, as in Kønig.
 */
function isNeverInnocent(word: string, typed: string): boolean {
  if (typed.length <= 3) return false;
  return word.length > 5 || ["bitch", "cunt", "dildo", "whore"].includes(word) ||
    /f.+ck/i.test(typed);
}

function isRude(text: string): boolean {
  const anyMatchCounts = RUDE.getAllMatches(text).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata!.originalWord;
    const typed = text.slice(match.startIndex, match.endIndex + 1);
    const before = /\p{L}*$/u.exec(text.slice(0, match.startIndex))![0].toLowerCase();
    const after = /^\p{L}*/u.exec(text.slice(match.endIndex + 1))![0].toLowerCase();
    // The list reads digits as letters, but a number by itself is a pupil's or a room's.
    if (/^\d{1,4}$/.test(before + typed + after)) return TAUNT.test(text);
    return isNeverInnocent(word, typed) || (RUDE_STARTS.test(before) && RUDE_ENDS.test(after));
  });
  return anyMatchCounts || ALSO_RUDE.hasMatch(text) || /\bkkk\b/i.test(text);
}

/** The name as typed; with `BigWord` and `word_2` parted; and with `s p a c e d` letters joined. */
function spellingsOf(name: string): string[] {
  const spellings = [
    name,
    name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_\d]+/gu, " "),
    name.replace(/(?<=(?<!\p{L})\p{L})[^\p{L}\d]+(?=\p{L}(?!\p{L}))/gu, ""),
  ];
  return [...new Set(spellings)];
}

function withoutAccents(name: string): string {
  return name.normalize("NFKD").replace(/\p{M}/gu, "");
}

function isOfficial(name: string): boolean {
  if (/^team ?\d+$/i.test(name)) return false;
  return spellingsOf(name).some((text) => OFFICIAL.hasMatch(text)) ||
    STAFF_WORDS.test(name.toLowerCase().replace(/\P{L}+/gu, " ").trim());
}

/** What is wrong with showing a name to others, if anything. */
export function objectionTo(name: string): Objection | undefined {
  if (ONLY_BLANKS.test(name)) return "unseen";
  const plain = withoutAccents(name);
  if (isAddress(plain)) return "address";
  if (spellingsOf(withoutAccents(withoutLookalikes(name.normalize()))).some(isRude)) return "rude";
  return isOfficial(plain) ? "official" : undefined;
}
