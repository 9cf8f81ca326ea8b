/** The styles of the pages that show a player's progress. */
import type { Art } from "../screen.ts";

export const PROGRESS_ART: Art = { style: import.meta.resolve("./progress.css") };
