// A script of its own, built for browsers that cannot even parse the app. It names what they lack.

/** The smallest module with a vector instruction: one function that returns `i8x16.splat(0)`. */
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

function hasModuleWorkers(): boolean {
  let asked = false;
  const options = {
    // Only a browser that knows the option reads it. The value is refused, so that no worker starts.
    get type(): WorkerType {
      asked = true;
      return "none" as WorkerType;
    },
  };
  return !passes(() => new Worker("too-old.js", options).terminate() === undefined) && asked;
}

function passes(check: () => unknown): boolean {
  try {
    return Boolean(check());
  } catch {
    return false;
  }
}

const NEEDS: Record<string, () => unknown> = {
  "WebAssembly SIMD": () => WebAssembly.validate(new Uint8Array(SIMD_MODULE)),
  "Worker (module)": hasModuleWorkers,
  "AbortSignal.throwIfAborted": () => AbortSignal.prototype.throwIfAborted,
  "RegExp lookbehind": () => new RegExp(["(?<", "=a)"].join("")),
  "<dialog>": () => HTMLDialogElement,
  BroadcastChannel: () => BroadcastChannel,
  structuredClone: () => structuredClone,
};

const lacking = Object.keys(NEEDS).filter((name) => !passes(NEEDS[name]));
const notice = document.getElementById("too-old");
if (notice && lacking.length > 0) {
  notice.appendChild(document.createElement("code")).textContent = lacking.join(", ");
  notice.hidden = false;
}
