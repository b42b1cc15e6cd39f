import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.QIJU_SEED ?? 20261225) });
