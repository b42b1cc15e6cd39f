export { type Cell, type Constraints, isSolution, type Solution } from "./board.ts";
export { completeSolution } from "./complete.ts";
export { constructSolution } from "./construct.ts";
export { type CountOptions, countPart, countSolutions, partCount } from "./count.ts";
export { QueensError } from "./limits.ts";
export { type ListOptions, listSolutions, solutionAt } from "./list.ts";
export { solutionSvg } from "./picture.ts";
export { QueensSearch, type SearchCounters, type SearchStep, type StepKind } from "./search.ts";
export { formatSolution, type TextFormat } from "./text.ts";
