/** Gives the page what the oldest supported browsers lack beyond the standard library. */
export async function polyfillPage(): Promise<void> {
  if (!CSS.supports("height", "1dvh")) {
    // The build turns each `dvh` into this. `vh` would count the room under a phone's address bar.
    const measure = (): void => document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
    addEventListener("resize", measure);
    measure();
  }
  if (!("popover" in HTMLElement.prototype)) await import("@oddbird/popover-polyfill");
}
