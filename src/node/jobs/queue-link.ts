import { createRequire } from "node:module";
import { hostname } from "node:os";
import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import { InputError } from "../../base/errors.ts";
import { packageVersion } from "../package.ts";
import { digestOf } from "./context.ts";
import { parseQueueUrl } from "./queue-url.ts";

type Role = "worker" | "command";

/** A process on the same Redis. */
export interface Peer {
  version: string;
  network: string;
  host: string;
}

/** A connection to Redis that mends itself, and says so. */
export interface QueueLink {
  readonly bullMq: typeof BullMq;
  /** Each version and network has a queue of its own, so a worker never sees a job that it must not run. */
  readonly queueName: string;
  readonly options: { connection: Redis; prefix: string; skipVersionCheck: true };
  /** The server, without the password. */
  readonly place: string;
  readonly self: Peer;
  /** Who is connected in the other role, or `undefined` if the server will not say. */
  peers(): Promise<Peer[] | undefined>;
}

const RETRY_MS = 500;
/** A command gives up on a server that it has never reached, as the URL is probably wrong. Workers wait. */
const FIRST_CONTACT_MS = 5000;
const NETWORK_NAME_LENGTH = 10;

export const describePeer = ({ version, network }: Peer): string => `Qiju ${version} with network ${network}`;

/** Whether Redis answered, and said no. */
export const isRefusal = (error: unknown): boolean => error instanceof Error && error.name === "ReplyError";

export const describeRefusal = (place: string, { message }: Error): string =>
  `Redis at ${place} says: ${message.replace(/\.?( script: .*)?$/s, "")}`;

export const areAlike = (a: Peer, b: Peer): boolean => a.version === b.version && a.network === b.network;

function loadClients(): [typeof BullMq, { Redis: typeof Redis }] {
  // Both are CommonJS, which `import` takes twice as long to load.
  const require = createRequire(import.meta.url);
  try {
    return [require("bullmq"), require("ioredis")];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    const remedy = "install them beside Qiju with `npm install bullmq ioredis`, adding -g if Qiju is global";
    throw new InputError("queue.packages", `--queue needs two more packages: ${remedy}`);
  }
}

/** Settles once the server has answered. Rejects if it refuses the login, or is given up on. */
function firstContact(redis: Redis, place: string, role: Role): Promise<void> {
  return new Promise((resolve, reject) => {
    const refuse = (code: string, message: string): void => reject(new InputError(`queue.${code}`, message));
    const giveUp = (): void => refuse("unreachable", `cannot reach Redis at ${place}`);
    const timer = role === "command" ? setTimeout(giveUp, FIRST_CONTACT_MS).unref() : undefined;
    const onError = ({ message }: Error): void => {
      const login = /^(WRONGPASS|NOAUTH|NOPERM|DENIED)/.exec(message)?.[0];
      if (login) refuse("login", `Redis at ${place} refused the login (${login})`);
      else if (/DB index/.test(message)) refuse("url", `Redis at ${place} has no such database`);
    };
    redis.on("error", onError).once("ready", async () => {
      // Only a command shows that a password is wanted. A user may be denied this one, and need no more.
      await redis.ping().catch((error: Error) => error.message.startsWith("NOPERM") || onError(error));
      clearTimeout(timer);
      redis.off("error", onError);
      resolve();
    });
  });
}

export async function openQueueLink(
  url: string,
  role: Role,
  network: Uint8Array,
  onNotice: (message: string) => void,
): Promise<QueueLink> {
  const address = parseQueueUrl(url);
  const place = `${address.host}:${address.port}`;
  const [bullMq, { Redis }] = loadClients();
  const self: Peer = {
    version: packageVersion(),
    network: digestOf([network]).slice(0, NETWORK_NAME_LENGTH),
    host: hostname().replace(/[^\w.-]/g, "_"),
  };
  const redis = new Redis({
    ...address,
    // Redis lists its clients by name, and forgets those that are gone: presence needs no keys of ours.
    connectionName: ["qiju", role, self.version, self.network, self.host].join("/"),
    maxRetriesPerRequest: null,
    connectTimeout: 5000,
    keepAlive: 10_000,
    retryStrategy: () => RETRY_MS,
    // This check and BullMQ's of the version use INFO, which a careful owner's users may not run. A server
    // that is still loading its data is waited for by sending the command again.
    enableReadyCheck: false,
    reconnectOnError: ({ message }) => (message.startsWith("LOADING") ? 2 : false),
  });
  let down = false;
  redis.on("error", (error: NodeJS.ErrnoException) => {
    if (down || isRefusal(error)) return;
    onNotice(`cannot reach Redis at ${place} (${error.code ?? "no answer"}); trying again`);
    down = true;
  });
  redis.on("ready", () => {
    if (down) onNotice(`reached Redis at ${place}`);
    down = false;
  });
  try {
    await firstContact(redis, place, role);
  } catch (error) {
    redis.disconnect();
    throw error;
  }
  const others = new RegExp(` name=qiju/(?!${role})\\w+/([^/ ]+)/(\\w+)/(\\S*) .*?\\bdb=${address.db} `, "g");
  return {
    bullMq,
    queueName: `${self.version}-${self.network}`,
    options: { connection: redis, prefix: "qiju", skipVersionCheck: true },
    place,
    self,
    async peers() {
      const list = await redis.client("LIST").catch(() => undefined);
      if (typeof list !== "string") return undefined;
      return [...list.matchAll(others)].map(([, version, network, host]) => ({ version, network, host }));
    },
  };
}
