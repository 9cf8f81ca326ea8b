/** Keeps a player's text from being read by a spreadsheet as a formula, a number or a date. */

/**
 * A spreadsheet recognises month names, and the words for true and false, in its user's language.
 */
const LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt", "sv", "pl"];
const TRUTH_VALUE = /^(true|false|wahr|falsch|vrai|faux|verdade(i?)ro|falso|waar|onwaar)$/;

/** The start of a formula, or of an error value such as `#N/A`. */
const FORMULA = /^[=+\-@#\u2212]/;

/** The first day of each month of one year. Between them, they also cover every day of the week. */
const DATES = Array.from({ length: 12 }, (_, month) => Date.UTC(2000, month));

const DATE_WORDS = new Set(
  LANGUAGES.flatMap((language) =>
    ([{ month: "long" }, { month: "short" }, { weekday: "long" }] as const).flatMap((part) =>
      DATES.map(new Intl.DateTimeFormat(language, { ...part, timeZone: "UTC" }).format)
    )
  ).map((name) => name.toLowerCase().replace(".", "")),
).add("sept");

/**
 * Whether the text has digits, and no words but dates and short units: `1e5`, `5 pm` or `Jan 5`.
 */
function isNumberOrDate(text: string): boolean {
  if (!/\p{Nd}/u.test(text)) return false;
  const words = text.match(/\p{L}+/gu) ?? [];
  const startsWithName = /^\p{L}/u.test(text) && !DATE_WORDS.has(words[0]!);
  return !startsWithName && words.every((word) => word.length <= 2 || DATE_WORDS.has(word));
}

function isReadAsValue(cell: string): boolean {
  // A reader that splits the text at a separator may also drop the quotes around a piece.
  const text = cell.normalize("NFKC").replaceAll('"', "").trim().toLowerCase();
  return FORMULA.test(text) || TRUTH_VALUE.test(text) || isNumberOrDate(text);
}

/**
 * Puts a `'` before anything that a spreadsheet would not keep as text. A program that expects
 * semicolons or tabs ignores a field's quotes and splits it there, so each such piece is checked
 * separately.
 */
export function asText(text: string): string {
  return text.replace(/[^;\t\r\n]+/g, (piece) => isReadAsValue(piece) ? `'${piece}` : piece);
}
