/**
 * A limit on the solver's work. It counts steps rather than time, so a position always gets the
 * same answer.
 */
export class Budget {
  constructor(private steps: number) {}

  /** Uses up some steps, and returns false if the budget is exceeded. */
  spend(steps: number): boolean {
    return (this.steps -= steps) >= 0;
  }
}
