/** The screen of the dungeon's vault modes. */
import type { Child } from "hono/jsx";
import { chestsInReach } from "../../../engine/dungeon/vault/rules/view.ts";
import type { VaultFigures, VaultMode } from "../../../engine/dungeon/vault/rules/figures.ts";
import type { VaultDeed } from "../../../engine/dungeon/vault/rules/state.ts";
import type { VaultView } from "../../../engine/dungeon/vault/rules/view.ts";
import type { Outcome } from "../../../engine/game.ts";
import { counted } from "../../../engine/text.ts";
import { ByScript } from "../../components/instructions.tsx";
import { HintButton } from "../../components/forms.tsx";
import type { Screen } from "../../screen.ts";
import { Hearts } from "../../components/status.tsx";
import { FloorPainter, type Marks } from "../board.tsx";
import { VAULT_NAMES, vaultCover } from "../cover.tsx";
import { FlagSwitch, MoreControls, unfoundCount } from "../shared.tsx";
import { describeNearby } from "../speech.ts";
import { vaultTip } from "../tips.ts";
import { VaultHelp } from "./help.tsx";
import { chestsDealt, describeVaultStatus, describeVaultSurroundings } from "./speech.ts";
import { floorIllustrator, SCENES } from "../illustrator.ts";

const MOMENTS: Readonly<Partial<Record<VaultDeed, string>>> = {
  chest: "chest",
  slip: "slip",
  ambush: "wound",
};

/** Draws the status line. The stylesheet recognises a vault's page by this line's class. */
function VaultStatus(view: VaultView): Child {
  return (
    <p class="status vault">
      <span class="hp">
        HP <b>{Hearts(view.hp, view.maxHp)}</b>
        {" "}
      </span>
      <span class="chests">
        Chests <b>{view.chests}/{chestsDealt(view)}</b>
        {" "}
      </span>
      <span>
        {view.seen ? "Monsters" : "Unfound"} <b>{unfoundCount(view)}</b>
        {" "}
      </span>
      <span class={view.slips > 0 ? "slips some" : "slips"}>
        Slips <b>{view.slips}</b>
        {" "}
      </span>
    </p>
  );
}

function Controls(): Child {
  return (
    <>
      <FlagSwitch /> <HintButton />
    </>
  );
}

/** Marks the chests that one tap would take, so that they are ringed. */
function ringsOf(view: VaultView): Marks {
  return new Map(chestsInReach(view).map((cell) => [cell, "ready"]));
}

function share(view: VaultView, { won }: Outcome, gaveUp: boolean): string {
  const slips = view.slips === 0 ? "no slips" : counted(view.slips, "slip");
  const ending = won ? "Robbed" : gaveUp ? "Gave up" : "Fell";
  return `${ending}: ${view.chests} of ${counted(chestsDealt(view), "chest")}, ${slips}`;
}

/** A green square for each chest taken, a black one for each left, and a red one for each slip. */
function squares(view: VaultView): string {
  const left = chestsDealt(view) - view.chests;
  return "🟩".repeat(view.chests) + "⬛".repeat(left) + "🟥".repeat(view.slips);
}

export function vaultScreen(mode: VaultMode, figures: VaultFigures): Screen<VaultView> {
  const painter = new FloorPainter(figures.tiles);
  return {
    ...vaultCover(mode, figures),

    Board: ({ scene: { view, outcome } }) => [
      VaultStatus(view),
      outcome ? painter.floor(view, false) : painter.floor(view, true, ringsOf(view)),
    ],
    moment: (view) =>
      view.chests === chestsDealt(view) ? "win" : view.last ? MOMENTS[view.last.deed] : undefined,
    Controls,
    MoreControls,

    canHideRings: true,
    advice: ({ view }) => <span class="tip">{vaultTip(figures, view)}</span>,
    basics: [
      "Take every chest, as fast as you can. You never need to guess.",
      "A number counts the monsters on the eight tiles around it.",
      ByScript({
        scripted: "Tap a safe tile to walk there. A right click or a long press flags.",
        plain: "Step with the buttons, or type a command such as go 3 4.",
      }),
    ],
    example: "go 3 4",
    helpTitle: VAULT_NAMES.vault,
    Help: ({ modes }) => <VaultHelp figures={figures} painter={painter} modes={modes} />,

    illustrator: floorIllustrator(figures.tiles, SCENES.vault),
    lines: ({ rows }) => rows,
    status: describeVaultStatus,
    nearby: (view) => describeNearby(figures, view),
    surroundings: (view) => describeVaultSurroundings(figures, view),

    progress: (chests) => counted(chests, "chest"),
    share,
    squares,
  };
}
