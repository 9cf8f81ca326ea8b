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

const ADDRESSES = [
  /:\/\/|\bwww\.|\S@\S+\.\S|\.[a-z]{2,}\/|\d+(\.\d+){3}/,
  /\w(\.|。| ?[[(](\.|dot)[\])] ?| dot )(com|net|org|edu|gov|info|biz|xyz|xxx|app|dev|site)\b/,
  /\w[.。](online|shop|store|top|club|link|live|io|gg|tv|co|cc|me|ly|ai|us|uk|de|fr|ru|cn|tk)\b/,
];

/** Symbols that are drawn as nothing, or as a box: blanks, placeholders, and private characters. */
const ONLY_BLANKS = /^[\u{1D159}\u{13441}\u{13442}\uFFFC\uFFFD\p{Co}\p{Cn}\p{M}\s]*$/u;

/** What is put before and after a short rude word to make a longer one. */
const RUDE_STARTS = /^(x*|big|fat|bull|horse|dip|dumb|my|your|ur|suck|eat|lick)$/;
const RUDE_ENDS = /^(x*|y|z|ty|ed|er|ing|[gt]ot|head|face|hole|bag|wad|hat|s?ucker|hub|o)e?s?$/;

/** Short words also occur inside ordinary names, such as Dickson, Fukuda and Analise. */
function isNeverInnocent(word: string, typed: string): boolean {
  return word.length > 5 || ["bitch", "cunt", "dildo", "whore"].includes(word) ||
    /f.+ck/i.test(typed);
}

function isRude(text: string): boolean {
  const anyMatchCounts = RUDE.getAllMatches(text).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata!.originalWord;
    const { startIndex, endIndex } = match;
    const before = /\p{L}*$/u.exec(text.slice(0, startIndex))![0].toLowerCase();
    const after = /^\p{L}*/u.exec(text.slice(endIndex + 1))![0].toLowerCase();
    return isNeverInnocent(word, text.slice(startIndex, endIndex + 1)) ||
      (RUDE_STARTS.test(before) && RUDE_ENDS.test(after));
  });
  return anyMatchCounts || ALSO_RUDE.hasMatch(text) || /\bkkk\b/i.test(text);
}

/** The name as typed; with `BigWord` and `word_2` parted; and with `s p a c e d` letters joined. */
function spellingsOf(name: string): string[] {
  return [
    name,
    name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_\d]+/gu, " "),
    name.replace(/(?<=(?<!\p{L})\p{L})[^\p{L}\d]+(?=\p{L}(?!\p{L}))/gu, ""),
  ];
}

/** What is wrong with showing a name to others, if anything. */
export function objectionTo(name: string): Objection | undefined {
  if (ONLY_BLANKS.test(name)) return "unseen";
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "");
  const lower = plain.toLowerCase();
  if (ADDRESSES.some((pattern) => pattern.test(lower))) return "address";
  const spellings = spellingsOf(plain);
  if (spellings.some(isRude)) return "rude";
  const official = spellings.some((text) => OFFICIAL.hasMatch(text)) ||
    STAFF_WORDS.test(lower.replace(/\P{L}+/gu, " ").trim());
  return official ? "official" : undefined;
}
