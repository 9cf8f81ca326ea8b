/** A bound on work, counted in steps so that the same position always gets the same answer. */
export class Budget {
  constructor(private steps: number) {}

  /** Takes some steps, and says whether they were there to take. */
  spend(steps: number): boolean {
    return (this.steps -= steps) >= 0;
  }
}
