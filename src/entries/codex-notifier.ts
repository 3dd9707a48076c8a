// The detached process that sends a hook's notification: `node notifier.cjs <notification as JSON>`.

import "../system/old-node-shim.ts";
import { CODEX } from "../hosts/codex/info.ts";
import { tell } from "../runtime/tell.ts";
import { appendEvent } from "../store/event-log.ts";

const notification = JSON.parse(process.argv[2] ?? "");
tell(notification, (entry) => appendEvent(CODEX.dataDir(), { ...entry, taskId: notification.taskId }));
