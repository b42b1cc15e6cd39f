// How a page learns what its server can do beyond handing out files.

/** The build holds this file with `NO_OFFERS` in it, which is thus what a static host answers. */
export const OFFERS_FILE = "server.json";

export interface Offers {
  /** The app's addresses on the local network, the likeliest first. */
  readonly lan: readonly string[];
  /** The services that this page may use, each with what it says of itself. */
  readonly services: Readonly<Record<string, unknown>>;
}

export const NO_OFFERS: Offers = { lan: [], services: {} };

/** Where a service takes WebSocket connections, relative to the app. */
export function socketPath(service: string): string {
  return `socket/${service}`;
}

/** Whether the host of a URL, or the address of a socket, means the machine that uses it. */
export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\]|::1)$/.test(host);
}
