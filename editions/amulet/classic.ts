/** The rules, screen and schema of classic Amulet. */
import * as v from "valibot";
import type { AmuletFigures } from "../../engine/amulet/rules/figures.ts";
import { amuletRules } from "../../engine/amulet/rules/mod.ts";
import { amuletScreen } from "../../views/amulet/screen.tsx";
import { defineEdition, type Edition } from "../edition.ts";
import { Integer, messages } from "../schema.ts";

const View = v.pipe(
  v.object({ messages, rows: v.array(v.string()), steps: Integer, par: Integer }),
  v.title("AmuletView"),
);

export function classicEdition(version: number, figures: AmuletFigures): Edition {
  return defineEdition({
    rules: amuletRules(version, figures),
    screen: amuletScreen(figures),
    schema: View,
  });
}
