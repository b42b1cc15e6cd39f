import { NO_OFFERS, OFFERS_FILE, type Offers, socketPath } from "../../base/offers.ts";

const PATIENCE_MS = 5000;

/** What the server offers this page now: nothing if it is a static host, or out of reach. Never rejects. */
export async function serverOffers(): Promise<Offers> {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE_MS);
  try {
    const response = await fetch(OFFERS_FILE, { cache: "no-store", signal: waiting.signal });
    return { ...NO_OFFERS, ...(await response.json()) };
  } catch {
    return NO_OFFERS;
  }
}

/** Connects to a service that the server has offered. Messages are JSON. */
export function openSocket(service: string): WebSocket {
  return new WebSocket(new URL(socketPath(service), location.href).href.replace(/^http/, "ws"));
}
