/** The player's own page: their name, bests, races and history, and the controls for their data. */
import type { Child } from "hono/jsx";
import { dayOf } from "../../engine/calendar.ts";
import type { Ranking } from "../../engine/catalog.ts";
import { dailyDayOf } from "../../engine/contest.ts";
import type { Ruleset } from "../../engine/game.ts";
import type { Finish } from "../../engine/result_order.ts";
import { NameForm, type OwnName, Post } from "../components/forms.tsx";
import { Table } from "../components/tables.tsx";
import { headline } from "../format.ts";
import type { Page } from "../layout.tsx";
import { PROGRESS_ART } from "../progress/art.ts";
import { LookSettings } from "../progress/look_settings.tsx";
import { TimeTrends, type Trends } from "../progress/trends.tsx";
import { Ratings } from "../progress/ratings.tsx";
import type { PuzzleStanding } from "../puzzles/standing.tsx";
import { isPractice, type Outline, titleOf } from "../screen.ts";
import { AnotherDevice, type RefusedKey, type ShownKey } from "./my_key.tsx";

/** A player's best result and streak in one score table. */
export interface PersonalBest extends Ruleset {
  readonly board: string;
  readonly by: Ranking["by"];
  readonly title: string;
  readonly best: (Finish & { readonly run: string }) | null;
  readonly streak: { readonly length: number; readonly longest: number } | null;
}

export interface Profile {
  readonly unlisted: boolean;
  readonly trends: Trends;
  readonly bests: readonly PersonalBest[];
  readonly standings: readonly PuzzleStanding[];
  /** The latest races that the player has created. */
  readonly races: readonly {
    readonly id: string;
    readonly title: string;
    readonly madeAt: number;
  }[];
  readonly history: readonly { readonly scene: Outline; readonly at: number }[];
  /** The cursor of the next page of history, or null if there is none. */
  readonly older: number | null;
}

export interface MeProps {
  /** Null for a visitor who has not played yet. */
  readonly profile: Profile | null;
  readonly name: OwnName;
  readonly notice?: string;
  /** A name that was refused, for the player to correct, and the run to return to afterwards. */
  readonly draft?: { readonly name: string; readonly run?: string };
  /** The player's key, when they have just asked for it. */
  readonly key?: ShownKey;
  readonly refusedKey?: RefusedKey;
}

function Records({ bests, races, history, older }: Profile): Child {
  return (
    <>
      {bests.length > 0 && <h2>Bests and streaks</h2>}
      {bests.length > 0 && (
        <Table columns={["Game", "Best", "Streak"]}>
          {bests.map(({ best, by, streak, title }) => (
            <tr>
              <td>{title}</td>
              <td class="figure">
                {best && <a href={`/runs/${best.run}`}>{headline(best, by === "time")}</a>}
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
      {races.length > 0 && <h2>Races that you made</h2>}
      {races.length > 0 && (
        <Table columns={["Race", "Day"]}>
          {races.map(({ id, title, madeAt }) => (
            <tr>
              <td>
                <a href={`/races/${id}`}>{title}</a>
              </td>
              <td class="date">{dayOf(madeAt)}</td>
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
                {isPractice(scene) && <small>practice</small>}
              </td>
              <td>
                {outcome
                  ? `${outcome.won ? "Won" : "Lost"}, ${
                    headline(
                      { ...outcome, ms: scene.ms },
                      scene.penaltyMs !== null && !scene.scoreFirst,
                    )
                  }`
                  : "In play"}
              </td>
              <td class="date">{dailyDayOf(scene.contest) ?? dayOf(at)}</td>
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

/**
 * The page for a player whose deletion failed. `begun` says whether its first step is known to have
 * been saved.
 */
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
        <p>Your name, runs, scores, ratings and streaks go for good.</p>
        <DeleteButton>Yes, delete everything</DeleteButton>
      </details>
    </>
  );
}

export function mePage({ profile, name, notice, draft, key, refusedKey }: MeProps): Page {
  return {
    title: "Your page",
    scripts: ["hash", "share"],
    arts: [PROGRESS_ART],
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
        {profile && <Ratings standings={profile.standings} />}
        {profile && <TimeTrends {...profile.trends} />}
        {profile && <Records {...profile} />}
        <LookSettings />
        <AnotherDevice isPlayer={profile !== null} shown={key} refused={refusedKey} />
        {profile && <Privacy {...profile} />}
      </div>
    ),
  };
}
