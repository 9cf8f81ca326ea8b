/** What is said to somebody who asks for a contest's secrets too early. */
import type { ContestTerms } from "../../engine/contest.ts";
import { moment } from "../../views/format.ts";

export function staysSecret(contest: ContestTerms): string {
  const secret = contest.kind === "daily" ? `The daily of ${contest.day}` : "This race's board";
  return `${secret} stays secret until it closes on ${moment(contest.closesAt)}.`;
}
