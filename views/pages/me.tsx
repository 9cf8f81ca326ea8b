/** The player's own page. */
import type { Child } from "hono/jsx";
import { dayOf } from "../../engine/calendar.ts";
import type { Ruleset } from "../../engine/game.ts";
import { grouped } from "../format.ts";
import { NameForm, type OwnName, Post } from "../forms.tsx";
import type { Page } from "../layout.tsx";
import { Table } from "../parts.tsx";
import { type Scene, titleOf } from "../screen.ts";
import { AnotherDevice, type RefusedKey, type ShownKey } from "./my_key.tsx";

/** A player's record in one edition. */
export interface Tally extends Ruleset {
  readonly title: string;
  readonly best: { readonly score: number; readonly run: string } | null;
  readonly streak: { readonly length: number; readonly longest: number } | null;
}

export interface Profile {
  readonly unlisted: boolean;
  readonly tallies: readonly Tally[];
  readonly history: readonly { readonly scene: Scene; readonly at: number }[];
  /** Where the next page of history starts, if there is one. */
  readonly older: number | null;
}

export interface MeProps {
  /** Null for a visitor who has not played yet. */
  readonly profile: Profile | null;
  readonly name: OwnName;
  readonly notice?: string;
  /** A name that was refused, to mend, and the run to go back to. */
  readonly draft?: { readonly name: string; readonly run?: string };
  /** The player's key, when they have just asked for it. */
  readonly key?: ShownKey;
  readonly refusedKey?: RefusedKey;
}

function Records({ tallies, history, older }: Profile): Child {
  return (
    <>
      {tallies.length > 0 && <h2>Bests and streaks</h2>}
      {tallies.length > 0 && (
        <Table columns={["Game", "Best", "Streak"]}>
          {tallies.map(({ best, streak, title }) => (
            <tr>
              <td>{title}</td>
              <td class="figure">
                {best && <a href={`/runs/${best.run}`}>{grouped(best.score)}</a>}
              </td>
              <td>
                {streak && (
                  <>
                    {streak.length} <small>longest {streak.longest}</small>
                  </>
                )}
              </td>
            </tr>
          ))}
        </Table>
      )}
      {history.length > 0 && <h2>History</h2>}
      {history.length > 0 && (
        <Table columns={["Run", "Result", "Day"]}>
          {history.map(({ scene, scene: { outcome }, at }) => (
            <tr>
              <td>
                <a href={`/runs/${scene.id}`}>{titleOf(scene)}</a>{" "}
                {!scene.ranked && <small>practice</small>}
              </td>
              <td>
                {outcome ? `${outcome.won ? "Won" : "Lost"}, ${grouped(outcome.score)}` : "In play"}
              </td>
              <td class="date">{dayOf(at)}</td>
            </tr>
          ))}
        </Table>
      )}
      {older && (
        <p>
          <a class="button" rel="next" href={`/me?before=${older}`}>Older runs</a>
        </p>
      )}
    </>
  );
}

function DeleteButton({ children }: { children: Child }): Child {
  return (
    <Post action="/me/delete" fields={{ confirm: "delete" }}>
      <button type="submit" class="danger">{children}</button>
    </Post>
  );
}

/** For a player whose deletion failed. `begun` is whether its first step is known to have landed. */
export function unfinishedDeletionPage(begun: boolean, cause = ""): Page {
  return {
    title: "Finish deleting your data",
    body: (
      <div class="prose">
        <h1>Your data is not all deleted yet</h1>
        <p class="lead">
          {cause} {begun
            ? "Your name and scores are no longer shown to anyone, but some of your runs remain."
            : "Nothing is known to have been deleted."} Press the button to finish.
        </p>
        <DeleteButton>Finish deleting</DeleteButton>
      </div>
    ),
  };
}

function Privacy({ unlisted }: Profile): Child {
  return (
    <>
      <h2>Your data</h2>
      <p>Your runs in play are {unlisted ? "kept off" : "shown on"} the watch list.</p>
      <div class="row">
        <Post action="/me" fields={{ unlisted: unlisted ? 0 : 1 }}>
          <button type="submit">{unlisted ? "Show them" : "Keep them off"}</button>
        </Post>
        <a class="button" href="/me/data">Download my data</a>
      </div>
      <details>
        <summary>Delete my data</summary>
        <p>Your name, runs, scores and streaks go for good.</p>
        <DeleteButton>Yes, delete everything</DeleteButton>
      </details>
    </>
  );
}

export function mePage({ profile, name, notice, draft, key, refusedKey }: MeProps): Page {
  return {
    title: "Your page",
    script: "me",
    body: (
      <div class="prose">
        <h1>{profile ? <bdi>{name.shown}</bdi> : "Your page"}</h1>
        {notice && <p class="banner" role="status">{notice}</p>}
        {!profile && (
          <p>
            <a href="/">Play a game</a>, and your runs, bests and streaks gather here.
          </p>
        )}
        <NameForm name={draft ? { ...name, typed: draft.name } : name} run={draft?.run} />
        {profile && <Records {...profile} />}
        <AnotherDevice isPlayer={profile !== null} shown={key} refused={refusedKey} />
        {profile && <Privacy {...profile} />}
      </div>
    ),
  };
}
