/** A request that could not be met. */
import type { Page } from "../layout.tsx";

const TITLES: Readonly<Record<number, string>> = {
  403: "Not open to you",
  404: "Nothing here",
  429: "Too fast",
  500: "Something broke",
  503: "Try again in a moment",
};

export function errorPage(status: number, message: string): Page {
  const title = TITLES[status] ?? "That did not work";
  return {
    title,
    description: message,
    body: (
      <div class="prose">
        <h1>{title}</h1>
        <p class="lead">{message}</p>
        <p>
          <a class="button" href="/">Back to the games</a>
        </p>
      </div>
    ),
  };
}
