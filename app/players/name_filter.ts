/**
 * Decides whether a typed name is fit to show to a school class. This module and its library are
 * loaded only when there is a typed name to judge. The word lists are English.
 */
import {
  assignIncrementingIds,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from "obscenity";

/**
 * Why a name is withheld: it is rude, passes for staff, looks like a web or mail address, or is
 * invisible.
 */
export type Objection = "rude" | "official" | "address" | "unseen";

function matcherOf(patterns: readonly string[]): RegExpMatcher {
  const blacklistedTerms = assignIncrementingIds(patterns.map(parseRawPattern));
  return new RegExpMatcher({ blacklistedTerms, ...englishRecommendedTransformers });
}

const RUDE = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

// In a pattern, `|` is a word boundary. The matcher collapses doubled letters, except b, e, g, l, o
// and s.
const ALSO_RUDE = matcherOf(["|hitler|", "|nazi[s]|", "dumbass", "jackass"]);
const OFFICIAL = matcherOf(["|admin[s]|", "administrator", "moderator", "|sysadmin|", "|sysop|"]);

/** A name made only of these words could pass for the site's staff. */
const STAFF_WORDS = /^((the|gloam|site|team|official|staff|support|system|mod|owner|teacher) ?)+$/;

/** Matches a URL, an email address, a domain with a path, or an IP address. */
const FULL_ADDRESS = /:\/\/|\bwww\.|\S@\S+\.\S|\.[a-z]{2,}\/|\d+(\.\d+){3}/i;

/** Match a bare domain name, such as `example.com` or `example dot com`. */
const BARE_ADDRESSES = [
  /\w(\.|。| ?[[(](\.|dot)[\])] ?| dot )(com|net|org|edu|gov|info|biz|xyz|xxx|app|dev|site)\b/i,
  /\w[.。](online|shop|store|top|club|link|live|io|gg|tv|co|cc|me|ly|ai|us|uk|de|fr|ru|cn|tk)\b/i,
];

const TITLES = "mr|mrs|ms|miss|mx|dr|prof|sir|mme|mlle|sr|sra|srta|hr|fr|dhr|mevr|mw|st";

/** Surnames, or their first words, that are also top-level domains. */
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

/**
 * Prefixes and suffixes that leave a short rude word rude. Inside any other word it is taken as
 * innocent.
 */
const RUDE_STARTS = /^(x*|big|fat|bull|horse|dip|dumb|my|your|ur|suck|eat|lick)$/;
const RUDE_ENDS = /^(x*|y|z|ty|ed|er|ing|[gt]ot|head|face|hole|bag|wad|hat|s?ucker|hub|o)e?s?$/;

/** Words that turn an ambiguous name or number into an insult, as in `big 455` or `Fu You`. */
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
 * Returns whether a match is rude even inside a longer word. `word` is the list's entry, and
 * `typed` is the text that matched it. Short entries occur inside ordinary names, such as Dickson,
 * Fukuda and Analise, and so do very short matches of long entries, as in Kønig.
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
    // The matcher reads digits as letters, but a number by itself is probably a pupil's or a room's
    // number.
    if (/^\d{1,4}$/.test(before + typed + after)) return TAUNT.test(text);
    return isNeverInnocent(word, typed) || (RUDE_STARTS.test(before) && RUDE_ENDS.test(after));
  });
  return anyMatchCounts || ALSO_RUDE.hasMatch(text) || /\bkkk\b/i.test(text);
}

/**
 * Returns the spellings to test: as typed, with `BigWord` and `word_2` split, and with `s p a c e
 * d` letters joined.
 */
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

/** Returns the reason not to show a name to other players, or undefined if there is none. */
export function objectionTo(name: string): Objection | undefined {
  if (ONLY_BLANKS.test(name)) return "unseen";
  const plain = withoutAccents(name);
  if (isAddress(plain)) return "address";
  if (spellingsOf(withoutAccents(withoutLookalikes(name.normalize()))).some(isRude)) return "rude";
  return isOfficial(plain) ? "official" : undefined;
}
