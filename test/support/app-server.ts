// Drives a real app server the way Desktop (stdio) or the CLI (control socket) does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as v from "valibot";
import WebSocket from "ws";
import { Rpc } from "../../src/hosts/codex/rpc.ts";
import { until } from "./wait.ts";

function overStdio(child, onMessage) {
  createInterface({ input: child.stdout }).on("line", onMessage);
  child.stdin.on("error", () => {});
  return (json) => child.stdin.write(`${json}\n`);
}

async function overSocket(sandbox, onMessage) {
  const path = join(sandbox.env.CODEX_HOME, "app-server-control", "app-server-control.sock");
  const socket = await until("the control socket", async () => {
    if (!existsSync(path)) return null;
    const attempt = new WebSocket("ws://localhost/", {
      createConnection: () => connect(realpathSync(path)),
      perMessageDeflate: false,
    });
    return once(attempt, "open").then(
      () => attempt,
      () => null,
    );
  });
  socket.on("message", (data) => onMessage(data.toString())).on("error", () => {});
  return (json) => socket.send(json);
}

/** Starts an app server. With `shared` it listens on the control socket, as the CLI's does. */
export async function startAppServer(sandbox, binary, { shared = false, env = {} } = {}) {
  const child = spawn(binary, ["app-server", ...(shared ? ["--listen", "unix://"] : [])], {
    env: { ...sandbox.env, ...env },
    cwd: sandbox.project,
    stdio: ["pipe", "pipe", "ignore"],
    // This gives Codex a hidden console. Without one, PowerShell under Wine runs nothing and exits with 0.
    windowsHide: true,
  });
  const notifications = [];
  const rpc = new Rpc((json) => write(json));
  const exited = once(child, "exit").then(() => rpc.fail(new Error("the app server ended")));
  const onMessage = (text) => {
    const message = JSON.parse(text);
    if (message.method) notifications.push({ ...message, atMs: Date.now() });
    rpc.receive(message);
  };
  const write = shared ? await overSocket(sandbox, onMessage) : overStdio(child, onMessage);
  const call = (method, params = {}) => rpc.request(method, params, v.any(), 60_000);
  const clientInfo = { name: shared ? "codex-tui" : "Codex Desktop", version: "1" };
  await call("initialize", { clientInfo, capabilities: { experimentalApi: true } });
  rpc.notify("initialized");

  return {
    pid: child.pid,
    call,
    notifications,
    /** What a user does in `/hooks`. */
    async approveHooks() {
      const { data } = await call("hooks/list", { cwds: [sandbox.project] });
      const value = Object.fromEntries(data[0].hooks.map((hook) => [hook.key, { trusted_hash: hook.currentHash }]));
      const edits = [{ keyPath: "hooks.state", mergeStrategy: "upsert", value }];
      await call("config/batchWrite", { edits, reloadUserConfig: true });
      return data[0];
    },
    /** Ends it as closing the app does. */
    quit() {
      if (shared) child.kill();
      else child.stdin.end();
      return exited;
    },
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}
