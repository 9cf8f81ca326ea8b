/** Keeps a player's text from being read by a spreadsheet as a formula, a number or a date. */

/** A spreadsheet reads months and truth values in its user's language. */
const LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt", "sv", "pl"];
const TRUTH_VALUE = /^(true|false|wahr|falsch|vrai|faux|verdade(i?)ro|falso|waar|onwaar)$/;

/** The start of a formula, or of an error value such as `#N/A`. */
const FORMULA = /^[=+\-@#\u2212]/;

/** The firsts of the months of one year, which also fall on every day of the week. */
const DATES = Array.from({ length: 12 }, (_, month) => Date.UTC(2000, month));

const DATE_WORDS = new Set(
  LANGUAGES.flatMap((language) =>
    ([{ month: "long" }, { month: "short" }, { weekday: "long" }] as const).flatMap((part) =>
      DATES.map(new Intl.DateTimeFormat(language, { ...part, timeZone: "UTC" }).format)
    )
  ).map((name) => name.toLowerCase().replace(".", "")),
).add("sept");

/** Figures with no words but those of dates and short units, such as `1e5`, `5 pm` and `Jan 5`. */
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
 * Puts a `'` before whatever would not stay text. A reader that expects semicolons or tabs ignores
 * the quotes of a comma-separated field and splits it, so each piece is guarded as a cell.
 */
export function asText(text: string): string {
  return text.replace(/[^;\t\r\n]+/g, (piece) => isReadAsValue(piece) ? `'${piece}` : piece);
}
