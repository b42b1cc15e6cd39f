/**
 * For when one of the app's files could not be loaded. Where no service worker keeps this release, as on
 * plain HTTP, the host may have replaced it; the page then reloads into the new one.
 */
export async function reloadIfReplaced(): Promise<void> {
  const running = document.querySelector("script[type=module]")?.getAttribute("src");
  const response = await fetch(location.pathname, { cache: "reload" }).catch(() => undefined);
  const page = new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
  const current = page.querySelector("script[type=module]")?.getAttribute("src");
  if (current && current !== running) location.reload();
}
