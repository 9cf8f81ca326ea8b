/** The form on an invitation: a name, and the button that enters with it. */
import type { Child } from "hono/jsx";
import type { OwnName } from "../../components/forms.tsx";
import type { RaceScene } from "../scene.ts";

/** A name that the viewer has just sent, and why it was not taken. */
export interface RefusedName {
  readonly typed: string;
  readonly reason: string;
}

interface NameAndGoProps {
  readonly race: RaceScene;
  readonly name: OwnName;
  readonly refused?: RefusedName;
  readonly action: string;
  /** Set for a live race's maker, who can join and start it with one press. */
  readonly canStart: boolean;
  readonly children: Child;
}

/**
 * Updates from the race's stream skip the form, so they never disturb what is being typed. `was`
 * is the name that the field started with, by which the server tells that it was left alone.
 */
export function NameAndGo(props: NameAndGoProps): Child {
  const { race, name, refused, action, canStart, children } = props;
  return (
    <form id="go" class="row" method="post" action={action} hx-morph-skip>
      <input type="hidden" name="race" value={race.id} />
      {name.typed !== null && (
        <>
          <input type="hidden" name="was" value={name.typed} />
          <label for="name">Your name</label>{" "}
          <input
            id="name"
            name="name"
            value={refused?.typed ?? name.typed}
            placeholder="Optional"
            dir="auto"
            autocomplete="nickname"
            autofocus={Boolean(refused)}
            aria-invalid={refused && "true"}
            aria-describedby={refused && "refusal"}
          />
          {" "}
        </>
      )}
      <button type="submit" class="primary">{children}</button>
      {refused && <p id="refusal" class="banner" role="alert">{refused.reason}</p>}
      {canStart && (
        <button type="submit" class="start" name="start" value="1">Join and start</button>
      )}
    </form>
  );
}
