/** A list of links to themes' pages. */
import type { Child } from "hono/jsx";
import type { Theme } from "./puzzle_screen.ts";
import { themeUrl } from "./set_screen.tsx";

/** A page that shows this lists `PROGRESS_ART` in its `arts`. */
export function ThemeLinks({ themes }: { themes: readonly Theme[] }): Child {
  return (
    <ul class="themes">
      {themes.map(({ name, title }) => (
        <li>
          <a href={themeUrl(name)}>{title}</a>
        </li>
      ))}
    </ul>
  );
}
