import { expect, test } from "vitest";
import { lanAddresses } from "./lan.ts";

const v4 = (...addresses: string[]) => addresses.map((address) => ({ address, family: "IPv4" as const }));

test("private addresses are chosen, with Wi-Fi before containers and tunnels", () => {
  expect(
    lanAddresses({
      lo: v4("127.0.0.1"),
      docker0: v4("172.17.0.1"),
      "vEthernet (WSL)": v4("192.168.80.1"),
      eth0: v4("10.0.0.7", "10.0.0.7"),
      wlan0: [...v4("192.168.1.5"), { address: "fe80::1", family: "IPv6" }],
    }),
  ).toEqual(["192.168.1.5", "10.0.0.7", "192.168.80.1", "172.17.0.1"]);
});

test("public and self-assigned addresses are not", () => {
  expect(lanAddresses({ eth0: v4("203.0.113.9", "172.32.0.1", "172.15.0.1", "169.254.3.3") })).toEqual([]);
});
