// Answers from a cache of the whole build, and of earlier builds while a tab may still be running one.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NO_OFFERS, OFFERS_FILE } from "../../base/offers.ts";

/** What is used of a service worker's scope, whose types cannot be loaded beside the page's. */
declare const self: {
  __WB_MANIFEST: Parameters<PrecacheController["addToCacheList"]>[0];
  clients: {
    matchAll(options: { includeUncontrolled: true }): Promise<{ id: string }[]>;
    claim(): Promise<void>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

interface WorkerEvent extends Event {
  data?: { type?: string };
  source?: { id: string };
  waitUntil(work: Promise<unknown>): void;
}

const build = new PrecacheController();
build.addToCacheList(self.__WB_MANIFEST);

/** The tab that accepted this release, and is about to reload. */
let accepter: string | undefined;

/** The files of earlier builds go when a release arrives and no tab is left to ask for them. */
async function takeOver(event: WorkerEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.every(({ id }) => id === accepter)) await build.activate(event);
  await self.clients.claim();
}

self.addEventListener("install", (event) => void build.install(event));
self.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));
self.addEventListener("message", ({ data, source }) => {
  if (data?.type !== "SKIP_WAITING") return;
  accepter = source?.id;
  void self.skipWaiting();
});

registerRoute(new PrecacheRoute(build, { ignoreURLParametersMatching: [/./] }));
const ASSETS = new URL("assets/", location.href).href;
registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
);
// A server that is out of reach offers nothing.
registerRoute(new URL(OFFERS_FILE, location.href).href, ({ request }) =>
  fetch(request).catch(() => new Response(JSON.stringify(NO_OFFERS))),
);
