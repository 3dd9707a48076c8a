// A real ntfy server on loopback, and what a phone that subscribes to it would see and do.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createSandbox, REPO } from "./sandbox.ts";
import { until } from "./wait.ts";

const NTFY = join(REPO, ".cache", "ntfy", "bin", "ntfy");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a server for one test. A `locked` one refuses all that `admin` has not allowed. */
export async function startNtfy(t, { locked = false } = {}) {
  assert.ok(existsSync(NTFY), "Run test/support/install-ntfy.sh first.");
  const { root, env, close } = createSandbox();
  t.after(close);
  const [address, config] = [`127.0.0.1:${await freePort()}`, join(root, "server.yml")];
  const auth = locked && { "auth-file": join(root, "auth.db"), "auth-default-access": "deny-all" };
  const unlimited = { "visitor-request-limit-exempt-hosts": "127.0.0.1" };
  writeFileSync(config, JSON.stringify({ "listen-http": address, ...unlimited, ...auth }));
  const options = { env: { ...env, NTFY_CONFIG_FILE: config, NTFY_PASSWORD: "made-up" } };
  spawn(NTFY, ["serve"], { ...options, stdio: "ignore" });
  const url = `http://${address}/night`;
  await until("ntfy to listen", () => fetch(`http://${address}/v1/health`).catch(() => false));

  /** The topic's events, with the delayed ones. */
  const events = async (headers = {}) =>
    (await (await fetch(`${url}/json?poll=1&scheduled=1`, { headers })).text())
      .split("\n")
      .filter(Boolean)
      .map(JSON.parse);
  return {
    url,
    events,
    admin: (...args) => execFileSync(NTFY, args, { ...options, encoding: "utf8", stdio: "pipe" }),
    /** The messages that the server is still to send. */
    delayed: async () => (await events()).filter(({ time }) => time * 1000 > Date.now() + 60_000),
    /** Waits for an event whose title and text, or whose type, match. */
    async shown(pattern, headers) {
      let seen;
      const matches = ({ event, title, message }) => pattern.test(event === "message" ? `${title}\n${message}` : event);
      return until(
        () => `${pattern} in ${JSON.stringify(seen, null, 1)}`,
        async () => {
          seen = await events(headers);
          return seen.find(matches);
        },
      );
    },
    /** Makes the request of a notice's button, as the app does. */
    async tap({ actions }, label) {
      const { url: target, method = "POST", headers, body } = actions.find((action) => action.label === label);
      assert.equal((await fetch(target, { method, headers, body })).status, 200);
    },
  };
}
