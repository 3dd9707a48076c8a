// The omp extension's entry point. Users copy its one file, so the chat commands are bundled in.
import type { AnswerInChat } from "../core/chat-command.ts";
import type { OmpApi } from "../hosts/omp/api.ts";
import { register } from "../hosts/omp/extension.ts";
import { readUsage } from "../hosts/omp/usage.ts";
import type { CarryOutTap } from "../phone/buttons.ts";
import { systemClock } from "../runtime/clock.ts";
import { logSenderError, sendPushesBy } from "../runtime/push/post.ts";

const carryOut: CarryOutTap = async (...args) => (await import("../phone/taps.ts")).carryOut(...args);
const leaving = new AbortController();
let listening: Promise<void> | undefined;

// The one file has no script beside it, and omp may be a compiled program, so the sender and the listener run in omp's
// own process.
sendPushesBy(
  (unstored) => {
    import("../phone/sender.ts").then(({ runSender }) => runSender(unstored, systemClock)).catch(logSenderError);
  },
  () => {
    if (leaving.signal.aborted) return;
    listening ??= import("../phone/listener.ts")
      .then(({ runListener }) => runListener(systemClock, carryOut, leaving.signal))
      .catch(logSenderError)
      .finally(() => {
        listening = undefined;
      });
  },
);

const answerInChat: AnswerInChat = async (...args) => (await import("../cli/chat.ts")).answerInChat(...args);

/** The factory that omp calls when it loads the bundle. */
export default function usageLimitResume(omp: OmpApi): void {
  register(omp, { readUsage, answerInChat, clock: systemClock });
  // Let the listener withdraw the alarm, which would otherwise take the user's quitting for a dead computer.
  omp.on("session_shutdown", async (_, { mode }) => {
    if (mode !== "tui") return;
    leaving.abort();
    await listening;
  });
}
