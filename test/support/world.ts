// Real Codex with our plugins installed and approved, in a sandbox of its own.
import { admitted } from "./admission.ts";
import { startAppServer } from "./app-server.ts";
import { runCli } from "./cli.ts";
import { codexBinary, installPlugins, PLUGIN, prepareCodexHome } from "./codex-home.ts";
import { startTask } from "./codex-task.ts";
import { newPipePath, startDesktopPipe, turnFor } from "./desktop.ts";
import { startProvider } from "./provider.ts";
import { createSandbox } from "./sandbox.ts";
import { openTerminal } from "./terminal.ts";
import { WINE } from "./wine.ts";

/** Under Wine, Codex refuses its control socket as not private. */
const DEFAULT_HOST = WINE ? "app" : "cli";

/**
 * `host` is "cli" (the shared server), "desktop" (a private server behind the pipe stand-in) or "app" (a private server
 * with no pipe). `t.after` gets the clean-up.
 */
export async function startWorld(t, options = {}) {
  const { host = DEFAULT_HOST, settings = {}, plugins = [PLUGIN], binary = codexBinary(), env = {}, source } = options;
  await admitted();
  const sandbox = createSandbox(options.homeName);
  const provider = await startProvider();
  const world = {
    sandbox,
    provider,
    binary,
    server: undefined,
    desktop: undefined,
    /** Starts Codex, or starts it again after `server.quit()` or `server.kill()`. */
    async launch() {
      world.desktop?.close();
      if (host === "desktop") {
        const act = (call) => world.server.call("turn/start", turnFor(call));
        world.desktop = await startDesktopPipe(newPipePath(sandbox.root), act);
      }
      const pipe = world.desktop && { CODEX_APP_TOOLS_PIPE_PATH: world.desktop.path };
      world.server = await startAppServer(sandbox, binary, { shared: host === "cli", env: { ...pipe, ...env } });
    },
    task: (...replies) => startTask(world, replies),
    /** A task whose first reply waits for its watcher, so that a slow start does not use up the wait that follows. */
    async taskOnceWatched(first, ...more) {
      const task = await world.task((...args) => task.watched().then(() => first(...args)), ...more);
      return task;
    },
    /** Runs a hook, which re-arms the other tasks. */
    promptElsewhere: async () => (await world.task()).say("hello"),
    /** Opens Codex's own terminal on the shared server. It runs under a shell, as tmux wakes its own stopped child. */
    async openTerminal() {
      const command = ["sh", "-c", '"$@"; read -r line', "sh", binary, "--remote", "unix://"];
      const terminal = await openTerminal(sandbox, { command });
      await terminal.waitFor(/gpt-6-sol/i);
      return terminal;
    },
    cli: (...args) => runCli(sandbox, args),
  };
  t.after(async () => {
    world.desktop?.close();
    provider.close();
    await world.server?.kill();
    await sandbox.close(t);
  });
  sandbox.configure(settings);
  prepareCodexHome(sandbox, provider, options.codex);
  await options.beforeInstall?.(world);
  await installPlugins(sandbox, binary, plugins, source);
  await world.launch();
  world.hooks = await world.server.approveHooks();
  return world;
}
