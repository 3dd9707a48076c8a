// The omp extension's entry point. Users copy its one file, so the chat commands are bundled in.
import type { AnswerInChat } from "../core/chat-command.ts";
import type { OmpApi } from "../hosts/omp/api.ts";
import { register } from "../hosts/omp/extension.ts";
import { readUsage } from "../hosts/omp/usage.ts";
import { systemClock } from "../runtime/clock.ts";
import { logSenderError, sendPushesBy } from "../runtime/push/post.ts";

// The one file has no script beside it, and omp may be a compiled program, so pushes are sent from omp's own process.
sendPushesBy((unstored) => {
  import("../runtime/push/sender.ts").then(({ runSender }) => runSender(unstored, systemClock)).catch(logSenderError);
});

const answerInChat: AnswerInChat = async (...args) => (await import("../cli/chat.ts")).answerInChat(...args);

/** The factory that omp calls when it loads the bundle. */
export default function usageLimitResume(omp: OmpApi): void {
  register(omp, { readUsage, answerInChat, clock: systemClock });
}
