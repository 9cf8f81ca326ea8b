/** The buttons under the map. */
import type { Child } from "hono/jsx";
import { HintButton, MoveForm } from "../../components/forms.tsx";
import type { Scene } from "../../screen.ts";
import { Sign } from "../signs.tsx";
import { Control } from "./control.tsx";
import type { Menu } from "./menu.ts";

/** A row of exits or notes, a row of tools, and under them the words, so that no button shifts. */
export function Choices({ scene, menu }: { scene: Pick<Scene, "id" | "turn">; menu: Menu }): Child {
  const shootClass = menu.warning ? "danger" : "primary";
  const hintedClass = (name: string): string | undefined =>
    name === menu.hinted ? "primary" : undefined;
  return (
    <MoveForm run={scene} class="actions">
      <div>
        {menu.options.map(({ name, label, does, keys, picture, isPositional }) => (
          <Control
            name={name}
            does={does}
            class={hintedClass(name)}
            with={{ "data-key": keys, "data-positional": isPositional ? "" : undefined }}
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
        {menu.tools.map(({ name, label, does, keys }) => (
          <Control
            name={name}
            does={does}
            class={does.startsWith("shoot") ? shootClass : hintedClass(name)}
            with={{ "data-key": keys }}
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
