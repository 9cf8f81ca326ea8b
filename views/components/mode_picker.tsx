/** A dropdown of modes. It sends the field `pick`, which holds a game and a mode. */
import type { Child } from "hono/jsx";
import { canBeRaced } from "../../engine/catalog.ts";
import type { Ruleset } from "../../engine/game.ts";
import { byGame, mainOf, type Offer } from "../screen.ts";

interface ModePickerProps {
  /** Of these it lists the modes that can be dealt from any seed, and then the lessons. */
  readonly offers: readonly Offer[];
  readonly label: string;
  /** By default, the first game's main mode. */
  readonly chosen?: Ruleset;
}

function pickOf({ game, mode }: Ruleset): string {
  return `${game} ${mode}`;
}

export function ModePicker({ offers, label, chosen }: ModePickerProps): Child {
  const picked = pickOf(chosen ?? mainOf(byGame(offers)[0]).rules);
  const Option = ({ rules, screen }: Offer): Child => (
    <option value={pickOf(rules)} selected={pickOf(rules) === picked}>{screen.name}</option>
  );
  return (
    <select name="pick" aria-label={label}>
      {offers.filter(canBeRaced).map(Option)}
      {byGame(offers.filter(({ lesson }) => lesson)).map((lessons) => (
        <optgroup label={`Lessons: ${lessons[0].screen.title}`}>{lessons.map(Option)}</optgroup>
      ))}
    </select>
  );
}
