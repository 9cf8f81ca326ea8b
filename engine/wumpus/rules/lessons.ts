/** The hunt's lessons, in the classic cave with one arrow. */
import { LEARNT, type Lesson } from "../../lesson.ts";
import { exitsOf } from "./cave.ts";
import type { WumpusView } from "./view.ts";

/**
 * Returns the judge of a lesson that needs one shot, which must follow passages through all these
 * rooms.
 */
function shotThrough(rooms: readonly number[], onMiss: string): Lesson<WumpusView>["judge"] {
  return (move, { room }) => {
    const [verb, ...places] = move.split(" ");
    if (verb === "move") return "There is no need to risk a step. You know enough to press Aim.";
    if (verb !== "shoot") return undefined;
    const path = [room!, ...places.map(Number)];
    const flown = path.slice(0, Math.max(...rooms.map((wanted) => path.indexOf(wanted))) + 1);
    if (!rooms.every((wanted) => flown.includes(wanted))) return onMiss;
    const isTrue = flown.slice(1).every((next, at) => exitsOf(flown[at]).includes(next));
    return isTrue ? LEARNT : "An arrow strays where no passage joins the rooms that you name.";
  };
}

export const WUMPUS_LESSONS: readonly Lesson<WumpusView>[] = [
  {
    name: "draft",
    task:
      "A draft means a pit next door: in room 3 or 10. You have been in room 4, and felt none. " +
      "Step into the room that must be safe.",
    clue: "Room 4 is next to room 3, so 3 has no pit. Step into room 3.",
    moral: "A quiet room clears all three of its neighbours.",
    setup: "hunter 4 / wumpus 19 / pits 10 20 / bats 17 18",
    opening: ["move 5", "move 1", "move 2"],
    judge(move, _before, { room }) {
      if (move.startsWith("shoot")) {
        return "With no stench, the Wumpus is far off. Keep your arrow.";
      }
      if (room === 10) {
        return "A pit! Room 4 would have had a draft if it were in 3, so it was here.";
      }
      if (room === 1) return "Safe, but you learn nothing there. One of 3 and 10 is certain.";
      return room === 3 ? LEARNT : undefined;
    },
  },
  {
    name: "stench",
    task: "The Wumpus stinks two rooms off. Room 2 stank and 1 did not, so it is in 11 or 12. " +
      "Here you smell nothing. Press Aim, pick its room, and Shoot.",
    clue: "Room 11 is two rooms from here, so you would smell it there. " +
      "Press Aim, pick 12, and press Shoot.",
    moral: "Where you smell nothing tells you as much as where you do.",
    setup: "hunter 2 / wumpus 12 / pits 15 20 / bats 14 16",
    opening: ["move 1", "move 8", "move 9"],
    judge: shotThrough([12], "A miss. Room 11 would stink from here, so the Wumpus is in 12."),
  },
  {
    name: "arrow",
    task: "The Wumpus is in 11 or 12, and you have one arrow. It can bend through five rooms. " +
      "Aim through both, and Shoot.",
    clue: "Press Aim, pick 11 and then 12, and press Shoot.",
    moral: "You need not know the room. Cover every room that it could be in.",
    setup: "hunter 1 / wumpus 12 / pits 15 20 / bats 14 16",
    opening: ["move 2"],
    judge: shotThrough([11, 12], "That shot was a gamble. One path takes in both 11 and 12."),
  },
];
