// The detached process that shows a chat command's answer: `node answer-notifier.cjs <task id> <answer>`.

import "../../../system/old-node-shim.ts";
import { appendEvent } from "../../../store/event-log.ts";
import { loadSettings } from "../../../store/settings.ts";
import { notify } from "../../../system/notify.ts";
import { CODEX } from "../info.ts";

const [, , taskId = "", message = ""] = process.argv;
const notification = { event: "answer", title: "auto-continue", message, agent: CODEX.id, taskId };
notify(loadSettings().settings.notify, notification, (detail) =>
  appendEvent(CODEX.dataDir(), { event: "notify-failed", taskId, detail }),
);
