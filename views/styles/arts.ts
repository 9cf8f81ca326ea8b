/** The stylesheets that only some pages need. */
import type { Art } from "../screen.ts";

/** Tabs, lists and cards. Every page gets these unless it sets `isBare`. */
export const PAGES_ART: Art = { style: import.meta.resolve("./pages.css") };

/** The histogram, the clock and the line of rivals. */
export const CONTESTS_ART: Art = { style: import.meta.resolve("./contests.css") };

export const DOOR_ART: Art = { style: import.meta.resolve("./door.css") };

/** The list of lessons, and a lesson's task. */
export const LESSONS_ART: Art = { style: import.meta.resolve("./lessons.css") };

/** A host's wall of boards. */
export const WALL_ART: Art = { style: import.meta.resolve("./wall.css") };

/** A replay's buttons. */
export const REPLAY_ART: Art = { style: import.meta.resolve("./replay.css") };

/** A race's page, with its lobby, and the pages that lead to it. */
export const RACE_ART: Art = { style: import.meta.resolve("./race.css") };

/** The page of a race's commonest mistakes. */
export const MISTAKES_ART: Art = { style: import.meta.resolve("./mistakes.css") };
