/** Small helpers for the words that players type and read. */

/**
 * Normalizes typed text: lower case, no full-width forms, no invisible characters from a paste, and
 * single spaces. Folding a text twice gives the same result as folding it once.
 */
export function fold(text: string): string {
  if (/^[a-z0-9]+( [a-z0-9]+)*$/.test(text)) return text;
  return text.toWellFormed()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    // Unicode normalization is quadratic in a run of combining marks, so long runs are cut. No real
    // move or seed has one.
    .replace(/[\p{M}\uFF9E\uFF9F]+/gu, (stack) => stack.slice(0, 256).toWellFormed())
    // Passing through upper case makes spellings such as ß and SS equal.
    .normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** British English, which puts no comma before the last item of a list. */
const LOCALE = "en-GB";

/** An `Intl.ListFormat` takes milliseconds to construct, so each is made on first use. */
const lists: Partial<Record<"and" | "or", Intl.ListFormat>> = {};

/** Returns a count with its noun, which must have a regular plural: `1 arrow`, `2 arrows`. */
export function counted(count: number, noun: string): string {
  // The front page calls this, and constructing `Intl.PluralRules` would slow the server's start.
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins items as a sentence would: `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  const type = conjunction === "and" ? "conjunction" : "disjunction";
  return (lists[conjunction] ??= new Intl.ListFormat(LOCALE, { type })).format(items);
}

/** Formats a probability as a percentage. Only an exact 0 or 1 is shown as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
