import { RELAY, type Report, type Request } from "../../../remote/messages.ts";
import { openSocket } from "../../platform/server.ts";

const PING_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 8000;
const RETRY_MS = { first: 250, longest: 4000 };

interface Listener {
  /** The first message of each connection. */
  greeting(): Request;
  hear(report: Report): void;
  lost(): void;
}

/**
 * A connection to the relay that mends itself. A socket that a sleeping phone or a change of network has
 * left dead looks open, so silence after any message also counts as a loss.
 */
export class Line {
  private readonly listener: Listener;
  private readonly closing = new AbortController();
  private socket: WebSocket | undefined;
  /** For the next ping, the end of patience or the next try, whichever is due. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(listener: Listener) {
    this.listener = listener;
    const wake = (): void => {
      if (document.hidden) return;
      if (this.socket) this.send({ type: "ping" });
      else this.connect();
    };
    for (const type of ["online", "visibilitychange"])
      addEventListener(type, wake, { signal: this.closing.signal });
    this.connect();
  }

  /** Sends nothing while there is no connection. */
  send(request: Request): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(request));
    this.after(ANSWER_WITHIN_MS, () => this.drop());
  }

  /** Gives this connection up, and soon makes another. */
  drop(): void {
    this.hangUp();
    this.after(Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.failures++), () => this.connect());
    this.listener.lost();
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  private connect(): void {
    const socket = openSocket(RELAY);
    this.socket = socket;
    this.after(ANSWER_WITHIN_MS, () => this.drop());
    socket.onopen = () => this.send(this.listener.greeting());
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      const report: Report = JSON.parse(data);
      if (report.type === "game") this.failures = 0;
      this.after(PING_AFTER_MS, () => this.send({ type: "ping" }));
      this.listener.hear(report);
    };
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }

  private after(waitMs: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, waitMs);
  }
}
