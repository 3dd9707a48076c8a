// Usage limits whose reset is seconds away.
import { reply, usageBody } from "./provider.ts";
import { secondsFromNow } from "./wait.ts";

/** Settings under which a wait ends a second after its reset. */
export const SHORT_MARGIN = { limit: { marginSeconds: 1, message: "resume" }, desktopPipe: "always" };

/** Settings under which a wait lasts until the test calls `comeDue`, however slow the machine is. */
export const LONG_MARGIN = { ...SHORT_MARGIN, limit: { ...SHORT_MARGIN.limit, marginSeconds: 3600 } };

/** Ends the waits that `LONG_MARGIN` has kept. The rest of `settings` stays in force. */
export const comeDue = (world, settings = {}) => world.sandbox.configure({ ...settings, ...SHORT_MARGIN });

/** A used-up window that resets this long after the request. */
export const limitIn =
  (seconds, options = {}) =>
  (response) =>
    reply.limit({ resetsAtSeconds: secondsFromNow(seconds), ...options })(response);

/** The quota of an account that is used up for this long. */
export const blockedFor = (seconds, more = {}) =>
  usageBody({ usedPercent: 100, resetsAtSeconds: secondsFromNow(seconds), ...more });

export const openQuota = () => usageBody({ usedPercent: 1, resetsAtSeconds: secondsFromNow(18_000) });

/** Starts a task that runs into a limit, and waits until its resume is armed. */
export async function limitedTask(world, ...replies) {
  const task = await world.taskOnceWatched(...replies);
  await task.type("work");
  await task.logged("armed", { kind: "limit" });
  return task;
}

/** Starts a task whose turn gets `first` for a reply once these messages are queued and `beforeReply` has settled. */
export async function taskWithQueue(world, first, messages, beforeReply = async () => {}) {
  let queued;
  const allQueued = new Promise((resolve) => {
    queued = resolve;
  });
  const task = await world.taskOnceWatched((...args) => allQueued.then(() => first(...args)));
  await task.type("work");
  for (const message of messages) await task.queue(message);
  await beforeReply(task);
  queued();
  return task;
}

/** Like `limitedTask`, with these messages queued while the turn was running, and seen by the watcher. */
export async function limitedWithQueue(world, limit, messages) {
  const task = await taskWithQueue(world, limit, messages, (each) =>
    each.logged("queue-read", { count: messages.length }),
  );
  await task.logged("holding");
  return task;
}
