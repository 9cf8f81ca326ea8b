/** The buttons under the map. */
import type { Child } from "hono/jsx";
import { MoveForm } from "../forms.tsx";
import type { Scene } from "../screen.ts";
import { Control } from "./controls.tsx";
import type { Menu } from "./menu.ts";
import { Sign } from "./signs.tsx";

/** The ids keep the focus on a choice across a swap. */
export function Choices({ scene, menu }: { scene: Pick<Scene, "id" | "turn">; menu: Menu }): Child {
  return (
    <MoveForm run={scene} class={`actions ${menu.task}`}>
      <div>
        {menu.options.map(({ name, label, does, keys, picture }, index) => (
          <Control
            name={name}
            does={does}
            with={{ id: `c${index}`, "data-key": keys, "data-positional": "" }}
          >
            {picture && (
              <>
                <Sign of={picture} />
                {" "}
              </>
            )}
            {label}
          </Control>
        ))}
      </div>
      <div>
        {menu.tools.map(({ name, label, does, keys }) => (
          <Control name={name} does={does} with={{ id: name, "data-key": keys }}>{label}</Control>
        ))}
      </div>
      {menu.warning ? <p class="say" data-halt="">{menu.warning}</p> : <p>{menu.prompt}</p>}
    </MoveForm>
  );
}
