/** Draws the delve's tools: the pair on offer, and the kit that the player holds. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { ACTIONS, type Tool } from "../../../engine/amulet/delve/rules/actions.ts";
import { describeMove } from "../../../engine/amulet/delve/rules/describe_moves.ts";
import type { DelveFigures } from "../../../engine/amulet/delve/rules/figures.ts";
import type { DelveView } from "../../../engine/amulet/delve/rules/view.ts";
import { MoveForm } from "../../components/forms.tsx";
import { Picture } from "../../components/picture.tsx";
import { capitalised } from "../../format.ts";
import type { Scene } from "../../screen.ts";
import { plainTile } from "../levels/glyphs.ts";
import { describeTool } from "./words.ts";

/** For each tool, a row of tiles before and after it is used to the right. A test plays each. */
export const DEMOS: Readonly<Record<Tool, readonly [before: string, after: string]>> = {
  guard: ["@.r..", "@r..."],
  leap: ["@~...", ".~@.."],
  shove: ["@o.~.", ".@.~."],
  throw: ["@.~.o", "@.~.."],
  swap: ["@.~o.", "o.~@."],
  block: ["@.r..", "@#r.."],
};

/** Draws what a tool does as two rows of tiles, before and after. */
export function Demo({ figures, tool }: { figures: DelveFigures; tool: Tool }): Child {
  const tiles = [...DEMOS[tool].join("")].map((glyph) => plainTile(figures, glyph));
  return <span class="demo sample" aria-hidden="true">{raw(tiles.join(""))}</span>;
}

/** Draws the two tools on offer as cards. Pressing one picks it. */
export function Offer(
  figures: DelveFigures,
  scene: Scene<DelveView>,
  offer: readonly Tool[],
): Child {
  return (
    <MoveForm run={scene} class="offer">
      {offer.map((tool, index) => (
        <button type="submit" name="moves" value={`pick ${tool}`} data-key={index + 1}>
          <b>
            <Picture name={tool} art /> Pick {tool} <kbd aria-hidden="true">{index + 1}</kbd>
          </b>{" "}
          <Demo figures={figures} tool={tool} /> {describeTool(figures, tool)}
        </button>
      ))}
    </MoveForm>
  );
}

/**
 * Draws one tool. A guard plays at once. Any other tool has a box, which makes the next direction
 * its aim. A used tool can still be pressed, so that the direction after it is refused, and is not
 * taken for a step.
 */
function ToolControl(
  { hint }: DelveView,
  { name, used }: DelveView["tools"][number],
  key: number,
): Child {
  const isAdvised = hint !== null && ACTIONS.get(hint)?.tool === name;
  const className = used ? "used" : isAdvised ? "advised" : undefined;
  const label = (
    <>
      <Picture name={name} art /> {capitalised(name)}
      {used && <span class="sr">, used</span>} <kbd aria-hidden="true">{key}</kbd>
    </>
  );
  return name === "guard"
    ? (
      <button
        type="submit"
        name="moves"
        value={name}
        class={className}
        data-key={key}
        data-preview=""
      >
        {label}
      </button>
    )
    : (
      <label class={className}>
        <input type="checkbox" name="verb" value={name} data-key={key} />
        {label}
      </label>
    );
}

/** Draws the tools that the player holds, and an empty slot for each pick that is still to come. */
export function Kit(
  { pickLevels, levels }: DelveFigures,
  scene: Pick<Scene<DelveView>, "id" | "turn" | "view">,
): Child {
  const { view } = scene;
  const toCome = pickLevels.slice(view.tools.length).filter((level) =>
    level > view.level && level <= levels.length
  );
  const aimedUses = view.legal.filter((move) => move.includes(" "));
  return (
    <MoveForm run={scene} class="kit">
      {view.tools.map((tool, index) => [ToolControl(view, tool, index + 1), " "])}
      {toCome.map((level) => [<span class="slot">Tool at level {level}</span>, " "])}
      <span class="uses">
        {aimedUses.map((move) => [
          <button
            type="submit"
            name="moves"
            value={move}
            class={view.hurts.includes(move) ? "danger" : undefined}
          >
            {capitalised(describeMove(move))}
            {view.hurts.includes(move) && " (hurts)"}
          </button>,
          " ",
        ])}
      </span>
    </MoveForm>
  );
}
