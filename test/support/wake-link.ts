// Desktop's wake link, as public accounts describe it: it loads a task only if that task's queue is not empty.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "./wait.ts";

/** Codex's setting under which a task that nobody looks at is unloaded at once, and not after a minute. */
export const UNLOAD_AT_ONCE = { extra: "thread_unload_delay_secs = 0" };

/**
 * Stands in for the system's link opener and for Desktop behind it. Returns a function that gives the links opened so
 * far. With `fault` "no-opener" the opener fails, and with "too-old" Desktop ignores the link.
 */
export function serveWakeLink(t, world, fault = null) {
  const log = join(world.sandbox.root, "links");
  const script = `for link; do :; done\necho "$link" >> "${log}"\nexit ${fault === "no-opener" ? 3 : 0}`;
  for (const name of ["xdg-open", "open"]) world.sandbox.standIn(name, script);
  const links = () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : []);
  async function follow(link) {
    const threadId = link.split("/").at(-1);
    const { data } = await world.server.call("thread/queue/list", { threadId });
    if (data.length > 0 && !fault) await world.server.call("thread/resume", { threadId });
  }
  let followed = 0;
  const timer = setInterval(() => {
    for (const link of links().slice(followed)) follow(link, followed++).catch(() => {});
  }, 50);
  t.after(() => clearInterval(timer));
  return links;
}

/** Has Desktop let go of a task, as it does with one that has been out of view for an hour. */
export async function unload(world, task) {
  await task.call("thread/unsubscribe");
  await until(
    "the task to unload",
    async () => !(await world.server.call("thread/loaded/list")).data.includes(task.id),
  );
}
