/** Answers `GET /runs/:id?preview=MOVE&turn=N` with the frame of one move, and plays nothing. */
import { checked, wholeNumber } from "../../../app/fields.ts";
import { Problem, quoted } from "../../../app/problem.ts";
import { refusalText } from "../../../app/runs/playing.ts";
import { previewSceneOf, sceneOf } from "../../../app/runs/scene.ts";
import type { Services } from "../../../app/services.ts";
import type { Move, Rules } from "../../../engine/game.ts";
import { QUIT, readMoves } from "../../../engine/moves.ts";
import { MAX_TURNS } from "../../../engine/run.ts";
import type { RunRecord } from "../../../store/records/runs.ts";
import { drawRun } from "../../../views/run/draw.tsx";
import { frameHtml, wholeHtml } from "../../../views/run/patch.ts";
import type { Ctx } from "../../http/context.ts";
import { askerOf } from "../../http/identity.ts";
import { sendFragment } from "../../http/reply.tsx";

/** Reads one ordinary move. Previewing a hint or a test command would be help at no cost. */
function readPreviewedMove(rules: Rules, text: string): Move {
  const read = readMoves(rules, [text]);
  const [move, ...others] = "moves" in read ? read.moves : [];
  if (move && others.length === 0 && move !== QUIT && !move.assist) return move;
  throw new Problem("invalid", `${quoted(text)} is not one move that can be previewed.`);
}

/** The frame of a move that would be refused changes no tile, and has the refusal as its notice. */
export function sendPreview(services: Services, c: Ctx, record: RunRecord, text: string): Response {
  const { run, owner } = record;
  const { rules, screen } = services.catalog.of(run);
  if (owner !== askerOf(c).id) {
    throw new Problem("forbidden", "This run belongs to another player.");
  }
  if (!screen.framedMoves) throw new Problem("invalid", "This mode has no previews.");
  if (run.outcome) throw new Problem("conflict", "This run has already ended.");
  if (checked(wholeNumber("turn", 0, MAX_TURNS), c.req.query("turn") ?? run.turn) !== run.turn) {
    throw new Problem("conflict", `The run is at turn ${run.turn}, perhaps from another tab.`);
  }

  const [scene, viewer] = [sceneOf(services, record), "player"] as const;
  const next = previewSceneOf(services, record, readPreviewedMove(rules, text));
  const after = "refusal" in next
    ? drawRun({
      scene: { ...scene, since: run.turn, surprise: false },
      viewer,
      notice: { text: refusalText(services, record, next.refusal)! },
    })
    : drawRun({ scene: next, viewer });
  return sendFragment(c, frameHtml(drawRun({ scene, viewer }), after) ?? wholeHtml(after));
}
