/** Small helpers for the words that players type and read. */

/**
 * Folds the ways people type one thing into one: letter case, full-width forms, invisible
 * characters that come with a paste, and spacing. Folding twice changes nothing.
 */
export function fold(text: string): string {
  if (/^[a-z0-9]+( [a-z0-9]+)*$/.test(text)) return text;
  return text.toWellFormed()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    // Normalizing takes the square of a stack of accents' height, and no move or seed has one so tall.
    .replace(/[\p{M}\uFF9E\uFF9F]+/gu, (stack) => stack.slice(0, 256).toWellFormed())
    // Going through upper case makes one letter of pairs such as ß and SS.
    .normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** British English, which puts no comma before the last item of a list. */
const LOCALE = "en-GB";

// An `Intl` object takes milliseconds to construct, so each is made on first use.
let plurals: Intl.PluralRules | undefined;
const lists: Partial<Record<"and" | "or", Intl.ListFormat>> = {};

/** Returns a count with its noun, which must have a regular plural: `1 arrow`, `2 arrows`. */
export function counted(count: number, noun: string): string {
  plurals ??= new Intl.PluralRules(LOCALE);
  return `${count} ${noun}${plurals.select(count) === "one" ? "" : "s"}`;
}

/** Joins items as a sentence would: `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  const type = conjunction === "and" ? "conjunction" : "disjunction";
  return (lists[conjunction] ??= new Intl.ListFormat(LOCALE, { type })).format(items);
}

/** A chance as a percentage that says 0% or 100% only when it is certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
