/** The picture that a page names for previews of its link. */

export const PREVIEW_WIDTH = 1200;
export const PREVIEW_HEIGHT = 630;

export interface PreviewImage {
  readonly path: string;
  readonly alt: string;
}

export const SITE_IMAGE: PreviewImage = {
  path: "/preview.png",
  alt: "An adventurer with a lamp, beside a picture from each game.",
};

export const DAILY_IMAGE: PreviewImage = {
  path: "/daily/preview.png",
  alt: "The sun, over a picture from each of the day's games.",
};

/** The image of a run that is in play, or whose daily or race is still open. */
export function sceneImage(run: string, modeName: string): PreviewImage {
  return { path: `/runs/${run}/preview.png`, alt: `${modeName}: a scene from the game.` };
}

/** The query changes nothing here. It makes a chat app that has kept the run's scene ask again. */
export function resultImage(run: string, modeName: string, won: boolean): PreviewImage {
  return {
    path: `/runs/${run}/preview.png?ended`,
    alt: `${modeName}: how the run ended, beside a ${won ? "trophy" : "skull"}.`,
  };
}

export function raceImage(race: string, modeName: string): PreviewImage {
  return {
    path: `/races/${race}/preview.png`,
    alt: `${modeName}: two rivals face each other across a scene from the game.`,
  };
}

export function puzzleImage(puzzle: string): PreviewImage {
  return { path: `/puzzles/${puzzle}/preview.png`, alt: "The puzzle's position, unanswered." };
}
