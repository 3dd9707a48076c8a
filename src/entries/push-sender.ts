// The `push` job: the detached process that delivers pushes.
import * as v from "valibot";
import { runSender } from "../phone/sender.ts";
import { systemClock } from "../runtime/clock.ts";
import { logSenderError } from "../runtime/push/post.ts";
import { PushSchema } from "../store/notifications.ts";

const UnstoredSchema = v.optional(v.pipe(v.string(), v.parseJson(), PushSchema));

/** Runs the sender. `unstored` is a push as JSON. */
export const sendPushes = (unstored?: string): Promise<unknown> =>
  runSender(v.parse(UnstoredSchema, unstored), systemClock).catch(logSenderError);
