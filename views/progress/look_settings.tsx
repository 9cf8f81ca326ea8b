/** The display settings of this device, for the You page. */
import type { Child } from "hono/jsx";
import { LettersForm, RingsForm } from "../run/controls.tsx";

export function LookSettings(): Child {
  return (
    <>
      <h2 id="look">On this device</h2>
      <p>
        Rings and tips point out the easy moves on a board. Hide them to find those yourself. Your
        runs are ranked the same either way.
      </p>
      <div class="row">
        <LettersForm back="me" />
        <RingsForm back="me" />
      </div>
    </>
  );
}
