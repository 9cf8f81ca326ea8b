/** The ideas that the delve's puzzles teach. `engine/amulet/puzzles/maker/themes.ts` recognises them. */
import type { Theme } from "../../puzzles/puzzle_screen.ts";

export const THEMES: readonly Theme[] = [
  {
    name: "guard",
    title: "Guard",
    lesson:
      "A guard is the only way to stand still. Use it when every step would end beside a monster: the monsters come to you, and nothing can wound you that turn. Then strike first, or walk past the place that they have left.",
    example: "amulet-3-84",
  },
  {
    name: "leap",
    title: "Leap",
    lesson:
      "A leap covers two tiles in one move, over anything. So it saves a move, and it skips the one tile on which you would be bitten or shot. Find the tile that you cannot stand on, and keep the leap for that.",
    example: "amulet-2-39",
  },
  {
    name: "shove",
    title: "Shove",
    lesson:
      "A shove is a blow and a step in one move: you take the monster's place, and it loses its turn. Look at where it will slide. A chasm kills it, unless it is a ghost, and a monster that it runs into takes a blow too.",
    example: "amulet-2-44",
  },
  {
    name: "throw",
    title: "Throw",
    lesson:
      "A throw deals two blows from up to four tiles away, so it kills even an orc in one move. It gains no ground. Spend it on the monster that would cost you the most moves, and look for the moment when that one is in line with you.",
    example: "amulet-2-40",
  },
  {
    name: "swap",
    title: "Swap",
    lesson:
      "A swap carries you up to three tiles, and leaves the monster hit and behind you. So a monster between you and the stairs is a short cut. The further off it is, the more moves you save.",
    example: "amulet-2-84",
  },
  {
    name: "block",
    title: "Block",
    lesson:
      "Raising a wall costs one of your moves, but the monsters get no turn. A wall stops a shot, and a monster never plans a way round one. Put it on the tile through which the danger would come.",
    example: "amulet-3-51",
  },
  {
    name: "line-of-fire",
    title: "A line of fire",
    lesson:
      "A kobold never moves. It shoots two to four tiles along its row and its column, but not beside it, and not through a wall or another monster. Cross its line next to it, behind cover, or with a tool.",
    example: "amulet-2-14",
  },
  {
    name: "jackal",
    title: "The jackal",
    lesson:
      "A jackal acts twice, so it bites if you end a move within two steps of it. You cannot outrun it, or wait for it to step up to you. Keep an obstacle between you, hit it with a tool, or finish on the stairs, where nothing gets a turn.",
    example: "amulet-2-39",
  },
  {
    name: "chasm",
    title: "Across a chasm",
    lesson:
      "A chasm stops feet and nothing else. A leap, a throw and a swap all pass over it, and a shoved monster falls in. A monster on the far side walks straight at you, and waits at the edge.",
    example: "amulet-2-37",
  },
  {
    name: "strike-first",
    title: "Strike first",
    lesson:
      "A monster that takes a blow loses its turn. A blow also passes a turn without moving you, which changes where the others will stand. When a monster is beside you, count the way that starts with a blow before you run.",
    example: "amulet-2-57",
  },
  {
    name: "retreat",
    title: "A step back",
    lesson:
      "Monsters walk towards where you are, and not where you are going. A step away from the stairs can draw one out of your path, or line you up for a tool that wins the lost ground back.",
    example: "amulet-2-31",
  },
  {
    name: "patience",
    title: "Save the tool",
    lesson:
      "A tool works once. That it has a target now does not make now the time. Find the place on your way that nothing else gets you past, and reach it with the tool in hand.",
    example: "amulet-2-30",
  },
  {
    name: "combination",
    title: "Tools together",
    lesson:
      "Some ways need two tools, or three. Work back from the stairs: which tool makes the last move, and from which tile? Then ask which of the others gets you to that tile in time.",
    example: "amulet-2-26",
  },
  {
    name: "footwork",
    title: "Footwork",
    lesson:
      "Some ways need no tool. A monster closes the longer gap first, and on a tie moves up or down, so you can tell where each will stand. Of two paths of the same length, one may pass just out of reach.",
    example: "amulet-2-9",
  },
];
