/** The page that asks a race's maker whether they mean to remove somebody. */
import { Post } from "../../components/forms.tsx";
import type { Page } from "../../layout.tsx";

/** `fields` say who is to be removed. */
export function removalPage(race: string, name: string, fields: Record<string, string>): Page {
  return {
    title: `Remove ${name}?`,
    body: (
      <div class="prose">
        <h1>
          Remove <bdi>{name}</bdi>?
        </h1>
        <p>They will be told, and cannot enter again. This cannot be undone.</p>
        <Post class="row" action={`/races/${race}/remove`} fields={fields}>
          <button type="submit" class="danger">Yes, remove</button>{" "}
          <a class="button" href={`/races/${race}`}>No, go back</a>
        </Post>
      </div>
    ),
  };
}
