/** A lesson and an example for each theme of the dungeon's puzzles, easiest first. */
import type { Theme } from "../../puzzles/puzzle_screen.ts";

export const THEMES: readonly Theme[] = [
  {
    name: "full-number",
    title: "A full number",
    lesson: "A number counts the monsters on the eight tiles around it, corners included. " +
      "Once it touches that many, it is full, and every other tile around it is safe. " +
      "Look for this first, beside the monsters that are showing.",
    example: "dungeon-1-1",
  },
  {
    name: "1-1",
    title: "1-1",
    lesson: "Two numbers each need one monster, and the second touches every hidden tile that " +
      "the first does. Wherever the first one's monster is, it fills the second too. So the " +
      "second number's other tiles are safe. Look for it where a row of numbers meets an edge.",
    example: "dungeon-3-4",
  },
  {
    name: "1-2",
    title: "1-2",
    lesson:
      "A 2 shares all but one of its hidden tiles with a 1. That one tile can hold only one " +
      "monster, so the other must be on a shared tile, where it fills the 1. The tiles that " +
      "only the 1 touches are safe, and the tile that only the 2 touches is a monster.",
    example: "dungeon-4-248",
  },
  {
    name: "1-2-1",
    title: "1-2-1",
    lesson: "Along a straight wall of hidden tiles, 1-2-1 is a 1-2 read from both sides. The " +
      "monsters stand in front of the two 1s, and every other tile that the 1s touch is safe. " +
      "Once you know the shape, you need not work it out again.",
    example: "dungeon-4-139",
  },
  {
    name: "in-disguise",
    title: "In disguise",
    lesson: "A 3 that touches two monsters needs only one more, so it behaves just like a 1. " +
      "Take the monsters that are showing away from each number, and read what is left. " +
      "A 3 beside a 4 may be a plain 1-1 or 1-2.",
    example: "dungeon-3-62",
  },
  {
    name: "bigger-pair",
    title: "Bigger pairs",
    lesson: "The idea of 1-1 and 1-2 works for any two numbers. Ask how many of one number's " +
      "monsters must be on the tiles that they share. If that is enough to fill the other " +
      "number, the rest of that number's tiles are safe.",
    example: "dungeon-5-132",
  },
  {
    name: "chain-of-three",
    title: "A chain of three",
    lesson: "When no two numbers are enough, pass what you know along. One number tells you " +
      "about a few tiles. A second uses that to tell you about a few more, and those fill a " +
      "third. Start from a number with only two or three hidden tiles.",
    example: "dungeon-7-4",
  },
  {
    name: "two-groups",
    title: "Two groups",
    lesson: "A number can get its monsters from two sides. If two neighbours each put a monster " +
      "among its tiles, and those are different tiles, add them up. You need not know just " +
      "where either monster is to know that the number is full.",
    example: "dungeon-7-6",
  },
  {
    name: "count",
    title: "The count",
    lesson: "The count of hidden monsters is one more number, which touches every hidden tile. " +
      "Find groups that share no tile, and add up the monsters that they must hold. If that " +
      "uses up the count, every tile outside them is safe. Try it when few monsters are left.",
    example: "dungeon-7-46",
  },
  {
    name: "long-chain",
    title: "A long chain",
    lesson:
      'Some proofs pass through four numbers or more. Keep hold of small facts, such as "at ' +
      'least one of these two" or "at most one of those three", and carry each to the next ' +
      "number that touches those tiles. A monster that you find on the way is progress too.",
    example: "dungeon-10-4",
  },
  {
    name: "suppose",
    title: "Suppose it were there",
    lesson: "When nothing else works, put a monster on a tile in your head, and follow the " +
      "numbers. If one of them ends up with too many monsters, or too little room, then that " +
      "monster cannot be there, and the tile is safe. If nothing goes wrong, it proves nothing.",
    example: "dungeon-10-173",
  },
];
