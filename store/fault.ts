/** Something that `verify` has found wrong with the stored data. */
export interface Fault {
  /** One sentence for the operator. */
  readonly text: string;
  /** Repairs the fault. It is set only if the correct data can be worked out from the stored runs. */
  readonly repair?: () => Promise<unknown>;
}
