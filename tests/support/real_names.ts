/** Given names and surnames of many languages, from the locales of Faker (MIT, fakerjs.dev). */
import { allLocales } from "@faker-js/faker";

/** The `en_BORK` and `en_AU_ocker` locales are jokes. */
const LOCALES = Object.entries(allLocales).filter(([code]) => !/BORK|ocker/.test(code));

function namesOf(kind: "first_name" | "last_name"): string[] {
  const lists = LOCALES.flatMap(([, locale]) => Object.values(locale.person?.[kind] ?? {}));
  return [...new Set(lists.flat() as string[])];
}

export const GIVEN_NAMES = namesOf("first_name");
export const SURNAMES = namesOf("last_name");
export const LOCALE_COUNT = LOCALES.filter(([, locale]) => locale.person?.first_name).length;
