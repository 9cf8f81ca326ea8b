/** The page for a request that failed. */
import { Picture } from "../components/picture.tsx";
import type { Page } from "../layout.tsx";

const TITLES: Readonly<Record<number, string>> = {
  403: "Not open to you",
  404: "Nothing here",
  429: "Too fast",
  500: "Something broke",
  503: "Try again in a moment",
};

/**
 * `retryUrl` is the URL that was requested, if a retry may work. It gets a button, because a site
 * that is opened from a phone's Home Screen has no browser Reload button.
 */
export function errorPage(status: number, message: string, retryUrl?: string): Page {
  const title = TITLES[status] ?? "That did not work";
  return {
    title,
    description: message,
    body: (
      <div class="prose lost">
        <div class="emblem">
          <Picture name="lamp" art />
        </div>
        <h1>{title}</h1>
        <p class="lead">{message}</p>
        <p>
          {retryUrl && <a class="button primary" href={retryUrl}>Try again</a>}{" "}
          <a class="button" href="/">Back to the games</a>
        </p>
      </div>
    ),
  };
}
