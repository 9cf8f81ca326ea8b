/** The page that lists runs in play, for anyone to watch. */
import { Table } from "../components/tables.tsx";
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
            <Table columns={["Player", "Game"]}>
              {runs.map(({ scene, name, bot }) => (
                <tr>
                  <td class="name">
                    <bdi>{name}</bdi> {bot && <small>(bot)</small>}
                  </td>
                  <td>
                    <a href={`/runs/${scene.id}`}>{titleOf(scene)}</a>{" "}
                    <small>{scene.screen.status(scene.view)}</small>
                  </td>
                </tr>
              ))}
            </Table>
          )}
        <p class="quiet">
          A watcher sees only what the player sees. You can{" "}
          <a href="/me">keep your runs off this list</a>.
        </p>
      </div>
    ),
  };
}
