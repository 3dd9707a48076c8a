// The `push` and `phone` jobs: the detached processes that deliver pushes, and that listen to the phone.
import * as v from "valibot";
import { systemClock } from "../runtime/clock.ts";
import { logSenderError } from "../runtime/push/post.ts";
import { PushSchema } from "../store/notifications.ts";

const UnstoredSchema = v.optional(v.pipe(v.string(), v.parseJson(), PushSchema));

/** Runs the sender. `unstored` is a push as JSON. */
export const sendPushes = async (unstored?: string): Promise<unknown> =>
  (await import("../phone/sender.ts")).runSender(v.parse(UnstoredSchema, unstored), systemClock).catch(logSenderError);

/** Runs the listener. */
export const listenToPhone = async (): Promise<unknown> =>
  (await import("../phone/listener.ts")).runListener(systemClock).catch(logSenderError);
