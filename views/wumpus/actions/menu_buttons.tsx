/** Draws the menu of buttons under the cave's map. */
import type { Child } from "hono/jsx";
import { HintButton, MoveForm } from "../../components/forms.tsx";
import type { Scene } from "../../screen.ts";
import { Sign } from "../signs.tsx";
import { Control } from "./control.tsx";
import type { Menu } from "./menu.ts";

/**
 * Draws a row of exits or notes, then a row of tools. The prompt goes last, so that no button
 * shifts.
 */
export function MenuButtons(
  { scene, menu }: { scene: Pick<Scene, "id" | "turn">; menu: Menu },
): Child {
  const shootClass = menu.warning ? "danger" : "primary";
  const hintedClass = (name: string): string | undefined =>
    name === menu.hinted ? "primary" : undefined;
  return (
    <MoveForm run={scene} class="actions">
      <div>
        {menu.options.map(({ name, label, action, keys, picture, isPositional }) => (
          <Control
            name={name}
            action={action}
            class={hintedClass(name)}
            attributes={{ "data-key": keys, "data-positional": isPositional ? "" : undefined }}
          >
            {picture
              ? (
                <>
                  <Sign of={picture} /> <span>{label}</span>
                </>
              )
              : label}
          </Control>
        ))}
      </div>
      <div>
        {menu.tools.map(({ name, label, action, keys }) => (
          <Control
            name={name}
            action={action}
            class={action.startsWith("shoot") ? shootClass : hintedClass(name)}
            attributes={{ "data-key": keys }}
          >
            {label}
          </Control>
        ))}
        {menu.offersHint && <HintButton />}
      </div>
      <p>{menu.prompt}</p>
      {menu.warning && <p class="say" data-halt="">{menu.warning}</p>}
    </MoveForm>
  );
}
