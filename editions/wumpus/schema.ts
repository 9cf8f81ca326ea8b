/** The API schemas that a hunt's view and its review share. */
import * as v from "valibot";
import { described, Integer } from "../schema.ts";

export const Rooms = v.array(Integer);

export const RouteSchema = v.object({
  way: described(Rooms, "The rooms to walk through."),
  shot: described(Rooms, "The rooms to shoot through after the walk."),
});
