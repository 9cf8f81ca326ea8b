/** The figures of classic Amulet: the constants that its rules read. */
import { Grid } from "../../grid.ts";

export interface AmuletFigures {
  readonly grid: Grid;
  /** The score for a walk that takes exactly par steps. */
  readonly perfectScore: number;
}

export const AMULET_1: AmuletFigures = { grid: Grid.of(16, 5), perfectScore: 100 };
