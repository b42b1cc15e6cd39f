import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

/** The private ranges, in the order in which homes and clubs use them. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** Interfaces that lead to containers, virtual machines or a VPN, and seldom to a phone. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|podman|cni|u?tun|tap|wg|zt)|virtual|vmware/i;

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family">[]>;

/** This machine's IPv4 addresses on private networks, the likeliest first. A public one is never among them. */
export function lanAddresses(interfaces: Interfaces = networkInterfaces()): string[] {
  const found = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries.flatMap(({ address, family }) => {
      const range = PRIVATE.findIndex((pattern) => pattern.test(address));
      const rank = range + (VIRTUAL.test(name) ? PRIVATE.length : 0);
      return family === "IPv4" && range >= 0 ? [{ address, rank }] : [];
    }),
  );
  return [...new Set(found.sort((a, b) => a.rank - b.rank).map(({ address }) => address))];
}
