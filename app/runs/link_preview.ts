/** Gathers what a preview of a link to a run says. */
import { getStreakLink } from "../../store/ranking/streaks.ts";
import type { Page } from "../../views/layout.tsx";
import { previewOfRun } from "../../views/previews/words.ts";
import type { Scene } from "../../views/screen.ts";
import type { Services } from "../services.ts";

/** `scene` is the run's latest, and `name` is its player's. */
export async function readLinkPreview(
  { catalog, db }: Services,
  scene: Scene,
  name: string,
): Promise<Pick<Page, "description" | "image">> {
  const by = catalog.listingOf(scene).ranking?.by;
  const link = by === "streak" && scene.outcome?.won ? await getStreakLink(db, scene.id) : null;
  return previewOfRun(scene, { name, by, streak: link?.length });
}
