export { loadEngine, shippedBook, shippedNetwork, startEngine } from "./engine.ts";
export { openTableFolder, TableFolder } from "./tables.ts";
