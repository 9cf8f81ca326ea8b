/** The page that lists runs in play, for anyone to watch. */
import { Picture } from "../components/picture.tsx";
import type { Page } from "../layout.tsx";
import { type Scene, titleOf } from "../screen.ts";

export function watchPage(runs: readonly { scene: Scene; name: string; bot: boolean }[]): Page {
  return {
    title: "Watch",
    description: "Follow runs as they are played.",
    body: (
      <div class="prose">
        <h1>In play now</h1>
        {runs.length === 0
          ? (
            <p class="empty">
              Nobody is playing. <a href="/">Start a run.</a>
            </p>
          )
          : (
            <ul class="pictured">
              {runs.map(({ scene, name, bot }) => (
                <li>
                  <Picture name={scene.screen.picture ?? "lamp"} art />
                  <p>
                    <a href={`/runs/${scene.id}`}>{titleOf(scene)}</a>, by{" "}
                    <bdi class="name">{name}</bdi> {bot && <small>(bot)</small>}
                    <br />
                    <small>{scene.screen.status(scene.view)}</small>
                  </p>
                </li>
              ))}
            </ul>
          )}
        <p class="quiet">
          A watcher sees only what the player sees. You can{" "}
          <a href="/me">keep your runs off this list</a>.
        </p>
      </div>
    ),
  };
}
