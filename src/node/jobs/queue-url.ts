import { InputError } from "../../base/errors.ts";

export interface QueueAddress {
  host: string;
  port: number;
  db: number;
  username?: string;
  password?: string;
  tls?: { servername?: string };
}

/** Reads a `redis://` or `rediss://` URL. Its `InputError` quotes nothing: any part may be a password. */
export function parseQueueUrl(text: string): QueueAddress {
  try {
    const url = new URL(text);
    const plain = /^\/?\d{0,4}$/.test(url.pathname) && url.search === "" && url.hash === "";
    if (/^rediss?:$/.test(url.protocol) && url.hostname !== "" && plain) {
      const host = url.hostname.replace(/^\[|\]$/g, "");
      return {
        host,
        port: Number(url.port || 6379),
        db: Number(url.pathname.slice(1)),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || process.env.QIJU_QUEUE_PASSWORD,
        tls: url.protocol === "rediss:" ? { servername: /[a-z]$/i.test(host) ? host : undefined } : undefined,
      };
    }
  } catch {
    // Refused below.
  }
  const message =
    "--queue takes a URL such as redis://HOST:6379, with any signs in its password percent-encoded";
  throw new InputError("queue.url", message);
}
