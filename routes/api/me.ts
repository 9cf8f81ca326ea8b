/** The API's route for a player's own name and ratings. */
import * as v from "valibot";
import { publicName } from "../../app/players/names.ts";
import { listPuzzleEditions } from "../../app/puzzles/finding.ts";
import { readRatings } from "../../app/puzzles/standing.ts";
import type { Services } from "../../app/services.ts";
import { described, Integer } from "../../editions/schema.ts";
import { visitorOf } from "../http/identity.ts";
import { sendJson } from "../http/reply.tsx";
import { type Operation, operation } from "./operation.ts";

const Rating = v.object({
  rating: Integer,
  deviation: described(Integer, "How unsure the rating is, as a standard deviation."),
  provisional: v.boolean(),
  sets: described(Integer, "How many rated sets you have finished."),
});

export function playerOperations(services: Services): Operation[] {
  const games = listPuzzleEditions(services.catalog).map(({ rules }) => rules.game);
  const Me = v.object({
    name: described(v.string(), "Your name, as others see it."),
    ratings: described(
      v.object(Object.fromEntries(games.map((game) => [game, v.nullable(Rating)]))),
      "Your puzzle rating in each game. It is null until you finish a rated set there.",
    ),
  });
  return [
    operation({
      id: "getMe",
      method: "get",
      path: "/api/me",
      summary: "Your name and your puzzle ratings",
      token: "required",
      replies: { 200: { description: "The token's player.", schema: Me } },
      errors: [401, 503],
    }, async (c) => {
      const { player } = await visitorOf(services, c);
      return sendJson(c, {
        name: await publicName(player, services.names),
        ratings: await readRatings(services, player.id),
      });
    }),
  ];
}
