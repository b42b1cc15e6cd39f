// When a tap makes the screen change under the finger, the second half of a double tap must not land on what
// took the place: the next row's bin, the next puzzle's Skip.

const DOUBLE_TAP_MS = 500;
const NEAR_PX = 24;

let byFinger = false;
let lastTap: MouseEvent | undefined;
/** The two latest clicks. A menu or a dialog that the earlier one closed may have uncovered what the later one hit. */
let clicks: MouseEvent[] = [];
let guarded: { tap: MouseEvent; until: number } | undefined;

function isNear(a: MouseEvent, b: MouseEvent): boolean {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < NEAR_PX;
}

function watch(event: MouseEvent): void {
  // A click that the keyboard made has no place.
  const tapped = event.type !== "click" || event.detail > 0;
  const { tap = event, until = 0 } = guarded ?? {};
  if (guarded && tapped && isNear(event, tap) && event.timeStamp < until) {
    // A press that began in time is swallowed whole.
    if (event.type === "pointerdown") guarded.until = Math.max(until, event.timeStamp + DOUBLE_TAP_MS);
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "click") guarded.until = tap.timeStamp + DOUBLE_TAP_MS;
    return;
  }
  guarded = undefined;
  if (event.type === "pointerdown") byFinger = (event as PointerEvent).pointerType === "touch";
  lastTap = event.type === "click" && tapped ? event : undefined;
  if (event.type === "click") clicks = lastTap ? [lastTap, ...clicks.slice(0, 1)] : [];
}

for (const type of ["pointerdown", "click"] as const) addEventListener(type, watch, true);

function guard(): void {
  if (lastTap) guarded = { tap: lastTap, until: lastTap.timeStamp + DOUBLE_TAP_MS };
}

/**
 * For a dialog or a menu that has just come or gone under a finger: on a phone, they cover other controls.
 * Also for a button whose second tap would give more away than the first.
 */
export function guardFinger(): void {
  if (byFinger) guard();
}

/** Wraps a click handler that moves or replaces what was tapped. For a moment, taps at that spot do nothing. */
export function onceATap(action: () => unknown): () => void {
  return () => {
    guard();
    action();
  };
}

/** As `onceATap`, for a button that deletes: nor does it take the second half of a double tap that began elsewhere. */
export function firstTapOnly(action: () => unknown): () => void {
  return onceATap(() => {
    const [tap, before] = clicks;
    if (!(before && isNear(tap, before) && tap.timeStamp < before.timeStamp + DOUBLE_TAP_MS)) action();
  });
}
