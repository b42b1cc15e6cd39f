import { type Signal, signal } from "@preact/signals";
import { t } from "../i18n/locale.ts";
import { toast } from "../ui/toast.tsx";

/** Lets the first screen load before the rest of the app is fetched for the cache. */
const REGISTER_AFTER_MS = 1000;

/** Whether every file of the app is in the cache. */
export const offlineReady: Signal<boolean> = signal(false);

/** Shows the browser's offer to install the app, where it has one. */
export const install: Signal<(() => void) | undefined> = signal();

/** A new release waits until the user agrees, or until all tabs are closed: it never interrupts a game. */
function offerUpdate({ waiting, active }: ServiceWorkerRegistration): void {
  if (!waiting || !active) return;
  toast(t.shell.updateReady, {
    label: t.shell.reload,
    onSelect() {
      // Another tab may have accepted it already.
      if (waiting.state !== "installed") return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage({ type: "SKIP_WAITING" });
    },
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const watch = (): void =>
    registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate(registration);
  await navigator.serviceWorker.ready;
  offlineReady.value = true;
}

export function enableOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    const offer = event as Event & { prompt(): Promise<unknown> };
    install.value = () => {
      install.value = undefined;
      void offer.prompt();
    };
  });
  // Plain HTTP and some private windows have no service workers. The app then needs its server, and About says so.
  setTimeout(() => register().catch(() => undefined), REGISTER_AFTER_MS);
}
