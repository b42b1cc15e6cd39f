import { get } from "node:http";
import { json } from "node:stream/consumers";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { connectTo, serveServices } from "../testing/sockets.ts";
import { CLOSED, mayUse, type Service } from "./sockets.ts";

function echo(sameMachineOnly = false) {
  const heard: string[] = [];
  const service: Service<{ say: string }> = {
    offer: { echoes: true },
    sameMachineOnly,
    limits: { messageBytes: 100, messagesPerSecond: 0.001, burst: 5, connections: 3 },
    schema: v.strictObject({ say: v.string() }),
    connect: (peer) => ({
      receive({ say }) {
        if (say === "fail") throw new Error("failed");
        heard.push(say);
        peer.send({ say });
      },
      end: () => heard.push("end"),
    }),
    close: () => undefined,
  };
  return { service, heard };
}

async function serveEcho() {
  const { service, heard } = echo();
  return { heard, ...(await serveServices({ services: { echo: service } })) };
}

const offersAt = (url: string, headers = {}) =>
  new Promise((resolve) => get(`${url}server.json`, { headers }, (response) => resolve(json(response))));

test("a page learns of a service, and talks to it", async () => {
  const { url, heard } = await serveEcho();
  expect(await offersAt(url)).toEqual({ lan: [], services: { echo: { echoes: true } } });
  const client = await connectTo(url, "echo");
  client.send({ say: "将" });
  expect(await client.next()).toEqual({ say: "将" });
  client.socket.close();
  await expect.poll(() => heard).toEqual(["将", "end"]);
  await expect(connectTo(url, "constructor")).rejects.toThrow("404");
});

test("a foreign origin or host is turned away, and is offered nothing", async () => {
  const { url, port } = await serveEcho();
  const foreign = `qiju.example:${port}`;
  for (const headers of [
    {},
    { Origin: "null" },
    { Origin: `http://${foreign}` },
    { Origin: `http://127.0.0.1:${port + 1}` },
    { Origin: `http://${foreign}`, Host: foreign },
    { Origin: "http://127.0.0.1.example", Host: "127.0.0.1.example" },
  ]) {
    await expect(connectTo(url, "echo", headers), JSON.stringify(headers)).rejects.toThrow("403");
  }
  expect(await offersAt(url, { Host: foreign })).toEqual({ lan: [], services: {} });
  await connectTo(url, "echo", { Origin: `http://localhost:${port}`, Host: `localhost:${port}` });
});

test.each([
  ["oversized", JSON.stringify({ say: "x".repeat(100) }), CLOSED.tooLarge],
  ["unreadable", "{say", CLOSED.invalid],
  ["ill-shaped", '{"say":1}', CLOSED.invalid],
  ["binary", Buffer.from('{"say":"x"}'), CLOSED.invalid],
  ["fatal", '{"say":"fail"}', CLOSED.failed],
])("a message that is %s ends its connection alone", async (_, data, code) => {
  vi.spyOn(console, "error").mockImplementationOnce(() => undefined);
  const { url, heard } = await serveEcho();
  const [client, other] = [await connectTo(url, "echo"), await connectTo(url, "echo")];
  client.socket.send(data);
  client.send({ say: "after" });
  expect(await client.closed).toBe(code);
  other.send({ say: "other" });
  await other.next();
  expect(heard.filter((word) => word !== "end")).toEqual(["other"]);
});

test("too many messages or connections are refused", async () => {
  const { url, heard } = await serveEcho();
  const [client] = await Promise.all([1, 2, 3].map(() => connectTo(url, "echo")));
  await expect(connectTo(url, "echo")).rejects.toThrow("503");
  for (let i = 0; i < 9; i++) client.send({ say: String(i) });
  expect(await client.closed).toBe(CLOSED.tooFrequent);
  await expect.poll(() => heard).toEqual(["0", "1", "2", "3", "4", "end"]);
  await connectTo(url, "echo");
});

test.each([
  ["127.0.0.1:9010", "127.0.0.1", true, true],
  ["192.168.1.5:9010", "192.168.1.9", true, false],
  ["localhost:9010", "192.168.1.9", false, false],
  ["192.168.1.6:9010", "192.168.1.9", false, false],
  [undefined, "127.0.0.1", false, false],
])("Host %s from %s may use an open service: %s; a private one: %s", (host, remoteAddress, ...expected) => {
  const caller = { headers: { host }, socket: { remoteAddress } };
  expect([false, true].map((only) => mayUse(caller, ["192.168.1.5"], only))).toEqual(expected);
});

// Linux answers on all of 127/8, so a second loopback address can stand in for the local network.
test.runIf(process.platform === "linux")("on the network, only the open services are offered", async () => {
  const services = { open: echo().service, private: echo(true).service };
  const { url, lanUrls, port } = await serveServices({ lan: ["127.0.0.2"], services });
  expect(lanUrls).toEqual([`http://127.0.0.2:${port}/`]);
  expect(await offersAt(url)).toMatchObject({ lan: lanUrls, services: { open: {}, private: {} } });
  expect(await offersAt(lanUrls[0])).toEqual({ lan: lanUrls, services: { open: { echoes: true } } });
  await connectTo(lanUrls[0], "open");
  await expect(connectTo(lanUrls[0], "private")).rejects.toThrow("403");
  const plain = await serveServices({});
  await expect(fetch(`http://127.0.0.2:${plain.port}/`)).rejects.toThrow();
});
