/** What the picture shows for each kind of link. A mode with no illustrator has no poster. */
import type { Cover, Scene, Screen } from "../screen.ts";
import type { Poster } from "./paint.ts";

/** Returns one large picture, with the picture of each game in a row under it. */
function lineUp(leader: string, covers: readonly Cover[]): Poster {
  const names = [...new Set(covers.flatMap(({ picture }) => picture ?? []))];
  const spacing = 1.15;
  const games = names.map((picture, at) => ({ x: at * spacing, y: 1.05, picture }));
  const middle = Math.max(0, names.length - 1) * spacing / 2;
  return {
    illustration: { tiles: [{ x: middle, y: 0, picture: leader }, ...games] },
    pictures: Object.assign({}, ...covers.map(({ art }) => art.pictures)),
  };
}

export function sitePoster(covers: readonly Cover[]): Poster {
  return lineUp("hero", covers);
}

export function dailyPoster(covers: readonly Cover[]): Poster {
  return lineUp("sun", covers);
}

/** Returns a mode's made-up scene, with a sign of the kind of contest that it is played in. */
export function scenePoster(screen: Screen, contest?: "daily" | "race"): Poster | undefined {
  const sign = contest ? { daily: "sun", race: "rival" }[contest] : screen.picture ?? "lamp";
  return screen.illustrator &&
    {
      illustration: screen.illustrator.scene,
      pictures: screen.art.pictures,
      sides: ["hero", sign],
    };
}

export function resultPoster({ screen, view, outcome }: Scene): Poster | undefined {
  const { illustrator, art } = screen;
  return illustrator && {
    illustration: (illustrator.result ?? illustrator.board)(view),
    pictures: art.pictures,
    sides: ["hero", outcome?.won ? "trophy" : "skull"],
  };
}

export function puzzlePoster(screen: Screen, unanswered: object): Poster | undefined {
  return screen.illustrator && {
    illustration: screen.illustrator.board(unanswered),
    pictures: screen.art.pictures,
    sides: ["hero", screen.picture ?? "lamp"],
  };
}
