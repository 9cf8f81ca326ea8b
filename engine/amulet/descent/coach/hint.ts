/** The descent's hint: a shortest route to the exit with no wound. */
import type { Hinter } from "../../../coach.ts";
import { counted } from "../../../text.ts";
import { NO_WAY_HINTS } from "../../levels/messages.ts";
import type { DescentFigures } from "../rules/figures.ts";
import { type DescentState, unpack } from "../rules/state.ts";
import { ADVICE_SEARCH_LIMIT, findUnhurtRoute } from "../solver/unhurt_route.ts";

/**
 * Returns the hinter. It stores the whole route in the state, so that drawing needs no search. The
 * message names no direction, since a narrow screen may draw the level rotated.
 */
export function descentHinter(figures: DescentFigures): Hinter<DescentState> {
  return (state) => {
    const { level, position } = unpack(figures, state);
    const way = findUnhurtRoute(level, position, ADVICE_SEARCH_LIMIT);
    if (typeof way === "string") {
      return { state: { ...state, hint: null }, message: NO_WAY_HINTS[way] };
    }
    // A run stores its last three messages, so a longer sentence would push its record past 1 KiB.
    const message = `Hint: the marked tiles lead out unhurt in ${counted(way.length, "move")}.`;
    return { state: { ...state, hint: way[0], route: way.join("") }, message };
  };
}
