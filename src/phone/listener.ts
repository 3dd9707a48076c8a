// The listener: one process for all agents, which looks after the phone's buttons and the alarm. It opens no port, and
// exits when it has nothing to do.

import { SECOND_MS } from "../core/time.ts";
import type { Clock } from "../runtime/clock.ts";
import { logSenderError } from "../runtime/push/post.ts";
import { type Lock, runSingleton } from "../store/lock.ts";
import { listenerHasWork, phoneDir } from "../store/phone.ts";
import { Alarms } from "./alarm.ts";
import { Buttons, type CarryOutTap } from "./buttons.ts";

/** How often the tasks are looked at. A tap does not wait for that. */
const POLL_MS = 10 * SECOND_MS;

async function listen(lock: Lock, clock: Clock, carryOut: CarryOutTap, leaving?: AbortSignal): Promise<void> {
  const [buttons, alarms] = [new Buttons(clock, carryOut), new Alarms()];
  try {
    for (; lock.held(); await clock.sleep(POLL_MS, leaving)) {
      const isLast = !!leaving?.aborted;
      const updates = [buttons.update(), alarms.update(clock.now(), isLast)];
      await Promise.all(updates.map((update) => update.catch(logSenderError)));
      if (isLast || !(listenerHasWork() || buttons.busy)) return;
    }
  } finally {
    await buttons.close();
  }
}

/**
 * Listens until nothing is left to do, unless another listener is at work. One that runs inside an agent gets `leaving`,
 * which aborts as the agent exits, so that it can withdraw the alarm first.
 */
export async function runListener(clock: Clock, carryOut: CarryOutTap, leaving?: AbortSignal): Promise<void> {
  const options = { dir: phoneDir(), build: "phone", onlyIfFree: true };
  const ran = await runSingleton(options, (lock) => listen(lock, clock, carryOut, leaving));
  // Look once more: whoever added work while we were leaving saw the lock, and started no listener.
  if (ran && !leaving?.aborted && listenerHasWork()) await runListener(clock, carryOut, leaving);
}
