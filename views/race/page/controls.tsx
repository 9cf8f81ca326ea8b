/** What a race's maker can do. Updates from the stream skip the forms, so as not to undo a choice. */
import type { Child } from "hono/jsx";
import { Post } from "../../components/forms.tsx";
import { ModePicker } from "../../components/mode_picker.tsx";
import type { Offer } from "../../screen.ts";
import type { RaceScene } from "../scene.ts";

interface RoundProps {
  readonly race: RaceScene;
  readonly offers: readonly Offer[];
}

/** After a lesson the picker starts on the next one, and otherwise on the same mode. */
export function NextRoundForm({ race, offers }: RoundProps): Child {
  const at = offers.findIndex(({ rules }) => rules.game === race.game && rules.mode === race.mode);
  const chosen = (race.isLesson && offers[at + 1]?.rules) || race;
  return (
    <form
      id="next-round"
      class="row"
      method="post"
      action={`/races/${race.id}/rematch`}
      hx-morph-skip
    >
      <ModePicker offers={offers} label="Game for the next round" chosen={chosen} />{" "}
      <button type="submit">Next round</button>
    </form>
  );
}

/** Before the start the same form is folded away, so that nobody takes it for the game that Start starts. */
export function OtherGameForm(props: RoundProps): Child {
  return (
    <details id="other-game" hx-morph-skip>
      <summary>Skip this round, and play something else</summary>
      <NextRoundForm {...props} />
    </details>
  );
}

export function CloseForm({ race: { id, live } }: { race: RaceScene }): Child {
  return (
    <details id="close" hx-morph-skip>
      <summary>Close the {live ? "round" : "race"} now</summary>
      <p class="quiet">Unfinished runs stop counting, and every run opens to everyone.</p>
      <Post action={`/races/${id}/close`}>
        <button type="submit" class="danger">Yes, close it</button>
      </Post>
    </details>
  );
}
