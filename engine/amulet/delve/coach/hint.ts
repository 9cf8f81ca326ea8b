/** The delve's hint: a route to the exit with no wound, using the tools that are left. */
import type { Hinter } from "../../../coach.ts";
import { counted } from "../../../text.ts";
import { NO_WAY_HINTS } from "../../levels/messages.ts";
import type { DelveFigures } from "../rules/figures.ts";
import { type DelveState, positionOf, routeOf, withRoute } from "../rules/state.ts";
import { adviseRoute } from "./search.ts";

/**
 * Returns the hinter. It stores the whole route in the state. A player who is following one is told
 * the rest of it, so that hints never lead in a circle.
 */
export function delveHinter(figures: DelveFigures): Hinter<DelveState> {
  return (state) => {
    let moves = routeOf(state);
    if (moves.length === 0) {
      const route = adviseRoute(figures, positionOf(figures, state));
      if (typeof route === "string") return { state, message: NO_WAY_HINTS[route] };
      moves = route.map(({ text }) => text);
    }
    const message = `Hint: an unhurt way takes ${counted(moves.length, "move")}.`;
    return { state: withRoute(state, moves), message };
  };
}
