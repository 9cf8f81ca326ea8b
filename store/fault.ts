/** Something that `verify` has found wrong with the stored data. */
export interface Fault {
  /** One sentence for the operator. */
  readonly text: string;
  /** Repairs it. This is set only if the runs say what should be there instead. */
  readonly repair?: () => Promise<unknown>;
}
