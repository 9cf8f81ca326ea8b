/** The site's catalog with every edition loaded, for tests that read rules and screens themselves. */
import { CATALOG as LISTED } from "../../../editions/mod.ts";
import { Catalog } from "../../../engine/catalog.ts";

export const CATALOG = new Catalog(await LISTED.loadAll());
