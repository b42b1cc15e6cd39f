// Starts Firefox and WebKit as Debian ships them, which Playwright cannot drive.
import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { Builder, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onTestFinished } from "vitest";
import { findProgram } from "../src/testing/programs.ts";

/** Firefox takes this name for 127.0.0.1, which makes an insecure origin, as on a local network. */
export const INSECURE_HOST = "qiju.test";

const QUIET_FIREFOX = {
  "network.dns.localDomains": INSECURE_HOST,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.disabledForTesting": true,
  "toolkit.telemetry.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.security.https_first": false,
  "intl.accept_languages": "en-US",
};

/** Opens a browser with a fresh profile, which closes with the test. */
export type Launch = () => Promise<WebDriver>;

async function drive(command: string[], capabilities: object): Promise<WebDriver> {
  const port = await findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;
  // In a group of its own, so that the browser and its display end with it.
  const { pid } = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  onTestFinished(() => void (pid && process.kill(-pid)));
  await waitForServer(url, 60_000);
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  onTestFinished(() => driver.quit());
  return driver;
}

export function findFirefox(): Launch | undefined {
  const binary = findProgram(["firefox-esr", "firefox"], "QIJU_FIREFOX", "install Firefox");
  const driver = findProgram(["geckodriver"], "QIJU_GECKODRIVER", "install it, from conda-forge for one");
  if (!binary || !driver) return undefined;
  const options = { binary, args: ["-headless"], prefs: QUIET_FIREFOX };
  return () => drive([driver], { browserName: "firefox", "moz:firefoxOptions": options });
}

export function findWebKit(): Launch | undefined {
  const driver = findProgram(["WebKitWebDriver"], "QIJU_WEBKITDRIVER", "apt install webkit2gtk-driver");
  const display = findProgram(["xvfb-run"], "QIJU_XVFB_RUN", "apt install xvfb xauth");
  if (!driver || !display) return undefined;
  const binary = readdirSync("/usr/lib")
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find((path) => existsSync(path));
  const options = { binary, args: ["--automation"] };
  return () =>
    drive([display, "-a", driver], { browserName: "MiniBrowser", "webkitgtk:browserOptions": options });
}
