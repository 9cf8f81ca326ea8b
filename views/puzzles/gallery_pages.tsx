/** The page of one puzzle, to share, and the page of one theme. */
import type { Puzzle } from "../../engine/puzzles/bank.ts";
import { Start } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import { PROGRESS_ART } from "../progress/art.ts";
import type { Offer } from "../screen.ts";
import type { Gallery, Theme } from "./puzzle_screen.ts";
import { ThemeLinks } from "./theme_links.tsx";
import { puzzleImage } from "../previews/link.ts";

type PuzzleOffer = Offer & { readonly gallery: Gallery };

/**
 * It names none of the puzzle's themes, since they would hint at the answer. `lines` is the position
 * as text, for the preview of a link.
 */
export function puzzlePage(
  { screen, gallery }: PuzzleOffer,
  puzzle: Puzzle,
  lines: readonly string[],
): Page {
  const title = `${screen.name}: grade ${puzzle.grade}, number ${puzzle.number}`;
  return {
    title,
    image: puzzleImage(puzzle.id),
    description: [gallery.task, ...lines].join("\n"),
    arts: [screen.art, PROGRESS_ART],
    body: (
      <div class="prose">
        <h1>{title}</h1>
        <p>{gallery.task}</p>
        <div class="specimen">{gallery.Position(puzzle)}</div>
        <div class="row">
          <Start request={{ puzzle: puzzle.id }} primary>Try it</Start>
          <a class="button" href="/puzzles">All puzzles</a>
        </div>
        <p class="quiet">It may be turned or mirrored when you play it.</p>
      </div>
    ),
  };
}

export function themePage({ screen, gallery }: PuzzleOffer, theme: Theme, example: Puzzle): Page {
  return {
    title: `${theme.title} - ${screen.name}`,
    image: puzzleImage(example.id),
    description: theme.lesson,
    arts: [screen.art, PROGRESS_ART],
    body: (
      <div class="prose">
        <h1>{theme.title}</h1>
        <p>{theme.lesson}</p>
        <div class="specimen">{gallery.Solution(example)}</div>
        <div class="row">
          <Start request={{ theme: theme.name }} primary>Practise this</Start>
          <a class="button" href="/puzzles">All puzzles</a>
        </div>
        <h2>Other themes</h2>
        <ThemeLinks themes={gallery.themes.filter((other) => other !== theme)} />
      </div>
    ),
  };
}
