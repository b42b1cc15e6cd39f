/** The jobs of one run, as a runner sees them. */
export interface Batch {
  /** A digest of the kind, the inputs and the network: the same command always gives the same one. */
  readonly id: string;
  readonly kind: string;
  /** Every job's input, in JSON. A job is known by its place here. */
  readonly inputs: readonly string[];
  /** The jobs that have no result yet, in order. */
  readonly pending: readonly number[];
}

/** Gives each pending job's result exactly once, in any order. Leaving the loop early ends the work. */
export type Runner = AsyncGenerator<[index: number, result: unknown]>;
