import { Evaluator } from "../nnue/evaluator.ts";
import { startKernel } from "../nnue/wasm.ts";
import { SEARCH_BYTES, seatBytes, type Weights } from "../nnue/weights.ts";
import type { HashTable } from "./hash-table.ts";
import { KERNEL_BASE64, LAYOUTS, SHARED_KERNEL_BASE64 } from "./kernel.generated.ts";
import { Link } from "./link.ts";
import { LOOKUPS } from "./lookups.ts";
import type { Tuning } from "./parameters.ts";
import { MAX_PLY } from "./score.ts";
import { BOARD_PLIES, Search } from "./search.ts";

interface Kernel {
  search(alpha: number, beta: number, depth: number, ply: number, cutNode: number, excluded: number): number;
}

/** `Search`, with the nodes below the root run as WebAssembly that is compiled from the same source. */
export class CompiledSearch extends Search {
  private readonly link: Link;
  private readonly compiled: Kernel["search"];

  /** Searches that share weights need a `seat` each. */
  constructor(weights: Weights, seat: number, table: HashTable, tuning?: Tuning) {
    super(new Evaluator(weights, seat), table, tuning);
    const { memory, shared, seats, shape } = weights;
    for (const { values, address } of LOOKUPS)
      new Uint8Array(memory.buffer, address).set(new Uint8Array(values.buffer));
    const end = seats + (seat + 1) * seatBytes(shape);
    this.link = new Link(LAYOUTS, memory, end - SEARCH_BYTES, end);
    this.link.pin(this.board.state, this.evaluator.desk.byteOffset);
    this.link.place("Search", this);
    const links = [...this.evaluator.links, ...this.link.links()];
    const kernel = startKernel<Kernel>(shared ? SHARED_KERNEL_BASE64 : KERNEL_BASE64, memory, links, {
      ...this.link.imports,
      RemoteHashTable: {
        find: (low: number, high: number) => this.table.find(low, high),
        move: (entry: number) => this.table.move(entry),
        score: (entry: number, ply: number) => this.table.score(entry, ply),
        staticEval: (entry: number) => this.table.staticEval(entry),
        depth: (entry: number) => this.table.depth(entry),
        bound: (entry: number) => this.table.bound(entry),
        wasPrincipal: (entry: number) => this.table.wasPrincipal(entry),
        store: (...entry: Parameters<HashTable["store"]>) => this.table.store(...entry),
      },
    });
    this.compiled = kernel.search;
  }

  override search(
    alpha: number,
    beta: number,
    depth: number,
    ply: number,
    cutNode: boolean,
    excluded: number,
  ): number {
    const { board, link } = this;
    // A board that outgrows its history takes that out of the kernel's memory.
    if (board.room() > BOARD_PLIES || board.ply - ply + 2 * MAX_PLY > BOARD_PLIES)
      return super.search(alpha, beta, depth, ply, cutNode, excluded);
    link.save();
    const score = this.compiled(alpha, beta, depth, ply, +cutNode, excluded);
    link.load();
    return score;
  }
}
