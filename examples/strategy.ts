/** How the example bot plays the dungeon: from a view to its next batch of moves. */
import { diceOn, FLOOR } from "../engine/dungeon/rules.ts";
import { positionOf, withinReach } from "../engine/dungeon/solver/position.ts";
import { solve } from "../engine/dungeon/solver/solve.ts";
import type { DungeonView } from "../engine/dungeon/view.ts";

export function chooseMoves(view: DungeonView): string[] {
  const position = positionOf(view);
  const { risks } = solve(position);
  const reach = withinReach(view);
  const nearest = (glyphs: string): number | undefined =>
    reach.find((cell) => glyphs.includes(position.shown[cell]));
  const move = (verb: string, cell: number): string => {
    const { x, y } = FLOOR.pointOf(cell);
    return `${verb} ${x} ${y}`;
  };

  // Whatever is certain comes first. The server stops a batch by itself at anything new.
  const safe = reach.filter((cell) =>
    risks.get(cell) === 0 || "gGtT".includes(position.shown[cell])
  );
  if (safe.length > 0) return safe.slice(0, 16).map((cell) => move("go", cell));

  // Potions stay behind on the floor, and each hides a number, so drink before taking any risk.
  const potion = nearest("pP");
  if (potion !== undefined) return [move("go", potion)];

  // Fights pay only where the run has an end: spend spare hp on them before the last stairs.
  const { count, faces } = diceOn(view.floor);
  const spare = view.hp - 1.5 * count * faces;
  const stairs = nearest("U");
  const wantsFights = view.floors !== null &&
    (view.floor === view.floors || view.hp === view.maxHp);
  const foe = view.foes.find((foe) => foe.strength < view.hp && reach.includes(FLOOR.cellOf(foe)));
  const lurker = reach.find((cell) => risks.get(cell) === 1);
  if (wantsFights && foe) return [`go ${foe.x} ${foe.y}`];
  if (wantsFights && lurker !== undefined && spare > 0) {
    return [move("flag", lurker), move("fight", lurker)];
  }

  // Guess while it is cheap, or when there is no other way on.
  const [guess] = reach.filter((cell) => risks.has(cell))
    .sort((a, b) => risks.get(a)! - risks.get(b)!);
  const risk = risks.get(guess) ?? 1;
  const worthIt = view.floors === null && spare > 0 && risk < 0.3 && view.left.g + view.left.G > 0;
  if (stairs !== undefined && !worthIt) return [move("go", stairs)];
  if (foe && risk > 0.3) return [`go ${foe.x} ${foe.y}`];
  return [guess === undefined ? "quit" : move("go", guess)];
}
