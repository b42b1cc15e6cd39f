import type { RuleSettings } from "../rules/rule-set.ts";
import type { Move } from "../rules/types.ts";

/** The longest mate that can be asked for. */
export const MAX_MATE = 60;

export interface MateOptions {
  /** The longest mate to look for, in the attacker's moves: from 1 to 60, the default. */
  maxMoves?: number;
  /** 10,000 if neither this nor `nodes` is given. */
  timeMs?: number;
  /** A limit on work that, unlike time, gives the same result on every machine. */
  nodes?: number;
  /**
   * What to do once there is a mate. "first" stops. "brief", the default, gives about a second more to quiet
   * moves once the shortest mate by checks is known. "thorough" goes on for as long as the limits allow.
   */
  effort?: "first" | "brief" | "thorough";
  /** These decide when a defence by perpetual check loses. */
  rules?: Partial<RuleSettings>;
  /** Is told what is known so far, from time to time. */
  onProgress?(result: MateResult): void;
}

/** The side to move attacks. Lengths count its moves only. */
export interface MateResult {
  /** The shortest forced win found, or `null`. Stalemate wins too, as does a defence by perpetual check. */
  mateIn: number | null;
  /** That win against the longest defence. */
  line: Move[];
  /** "none": there is no mate within `maxMoves`. "unknown": the limits ran out before an answer. */
  status: "mate" | "none" | "unknown";
  /** Whether the mate is proved to need nothing but checks, whatever the defence. */
  byChecks: boolean;
  /** What the mate is proved shortest among: all mates, those by unbroken checks, or neither. */
  shortest: "all" | "checks" | null;
  /** It is proved that no mate takes this many moves or fewer. */
  noneWithin: number;
  /** The same, for mates by unbroken checks. */
  noneByChecksWithin: number;
  /** The other first moves that mate as fast. */
  otherKeys: Move[];
  /** Whether every first move missing from `otherKeys` is proved not to. */
  allKeysKnown: boolean;
  nodes: number;
  timeMs: number;
}
