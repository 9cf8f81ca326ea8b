/** The screen of a set of puzzles or a climb: its progress, the verdict, and the way on. */
import type { Child } from "hono/jsx";
import type { Outcome } from "../../engine/game.ts";
import { NEXT } from "../../engine/puzzles/rules.ts";
import type { Answer, SetView } from "../../engine/puzzles/view.ts";
import { counted } from "../../engine/text.ts";
import { MoveForm } from "../components/forms.tsx";
import { Status } from "../components/status.tsx";
import type { Scene, Screen } from "../screen.ts";
import type { PuzzleScreen, Theme } from "./puzzle_screen.ts";
import type { Illustration } from "../previews/illustration.ts";

/** Draws a mark for each puzzle: solved, missed, on screen or still to come. */
function Marks({ verdicts, of, number, solved, misses }: SetView): Child {
  const marks = Array.from(
    { length: of },
    (_, at) =>
      at < verdicts.length
        ? <s class={verdicts[at] ? "right" : "wrong"}>{verdicts[at] ? "\u2713" : "\u2717"}</s>
        : <s class={at + 1 === number ? "now" : undefined}>&middot;</s>,
  );
  return <p class="marks" role="img" aria-label={`${solved} solved, ${misses} missed`}>{marks}</p>;
}

export function themeUrl(name: string): string {
  return `/puzzles/themes/${name}`;
}

/** Links to the page of each of a puzzle's themes, and to the puzzle itself. */
function Links({ id, themes }: Answer, known: readonly Theme[]): Child {
  return (
    <p class="links">
      {known.filter(({ name }) => themes.includes(name)).map(({ name, title }) => [
        <a href={themeUrl(name)}>{title}</a>,
        " ",
      ])}
      {id && <a href={`/puzzles/${id}`}>Share this puzzle</a>}
    </p>
  );
}

/** Draws how an answer went, with the button for the next puzzle if there is one to press. */
function Verdict(
  scene: Pick<Scene<SetView>, "id" | "turn" | "view">,
  words: string,
  canGoOn: boolean,
): Child {
  const { right } = scene.view.answer!;
  return (
    <MoveForm run={scene} class={`verdict ${right ? "right" : "wrong"}`}>
      <span class="say">
        <b>{right ? "Solved." : "Missed."}</b> {words}
      </span>{" "}
      {canGoOn && (
        <button type="submit" class="primary" name="moves" value={NEXT} data-key="n">Next</button>
      )}
    </MoveForm>
  );
}

function squares({ verdicts }: SetView): string {
  return verdicts.map((right) => right ? "🟩" : "🟥").join("");
}

function share(view: SetView, { score }: Outcome): string {
  return `${squares(view)} ${score} solved`.trim();
}

/** Shows a tile for each puzzle's verdict, and not the last board, which may show its answer. */
function illustrateVerdicts({ verdicts, of }: SetView): Illustration {
  const columns = Math.ceil(Math.sqrt(of));
  return {
    tiles: Array.from({ length: of }, (_, at) => ({
      x: at % columns,
      y: Math.floor(at / columns),
      ...at >= verdicts.length
        ? { ground: "hidden" }
        : verdicts[at]
        ? { ground: "success", picture: "tick" }
        : { ground: "harm", picture: "cross" },
    })),
  };
}

/** Returns the whole screen of a set, given its game's part. */
export function setScreen<View extends object, Reason extends object>(
  game: PuzzleScreen<View, Reason>,
  themes: readonly Theme[],
): Screen<View & SetView<Reason>> {
  return {
    ...game,
    Board({ scene, focus, playing }) {
      const { view, view: { number, of, grade, answer } } = scene;
      const figures = { Puzzle: `${number}/${of}`, Grade: grade, ...game.figures(view) };
      return [
        Marks(view),
        <Status kind={`puzzle ${game.statusClasses?.(view) ?? ""}`.trim()} figures={figures} />,
        ...game.Board({ scene, focus, playing: playing && !answer }),
        answer && Verdict(scene, game.verdict(view), playing),
        answer && Links(answer, themes),
      ];
    },
    status(view) {
      const { number, of, grade, solved, misses } = view;
      const own = Object.entries(game.figures(view)).map(([label, value]) =>
        ` ${label}: ${value}.`
      );
      return `Puzzle ${number} of ${of}, grade ${grade}. ${solved} solved, ${misses} missed.${
        own.join("")
      }`;
    },
    share,
    squares,
    isPuzzles: true,
    illustrator: game.illustrator && { ...game.illustrator, result: illustrateVerdicts },
    progress: (answered) => counted(answered, "puzzle"),
  };
}
