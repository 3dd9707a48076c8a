import { NotReopened } from "../../../core/policy/context.ts";
import { pendingWait, type Wait } from "../../../core/policy/state.ts";
import { MINUTE_MS } from "../../../core/time.ts";
import { changedVariables } from "../../../system/variables.ts";
import type { ClaudeTask, ClaudeUpdate } from "../session/follow.ts";
import { openInBackground, readTerms } from "./background.ts";
import { isPluginOff, noteLaunch, providerVariables } from "./launch.ts";
import { isOurBackground, processOf, processWith } from "./processes.ts";

/** How long the plugin in a background session may take to start its watcher. */
const TAKEOVER_MS = MINUTE_MS;

/** For a watcher inside Claude Code: notes how that was started or, if we started it, checks that it came out the same. */
export async function* checkLaunch(task: ClaudeTask, hostPid: number): AsyncGenerator<ClaudeUpdate> {
  const { launch, background } = task.memory;
  const host = processOf(hostPid);
  if (!host) return;
  yield { record: { hostAbsent: undefined } };
  if (launch?.pid === hostPid) return;
  if (!launch || !background || !isOurBackground(background, hostPid)) {
    yield { memory: { launch: await noteLaunch(hostPid), background: undefined } };
    return;
  }
  // Only here can the variables be compared, since Claude Code adds those of its settings files.
  const detail =
    host.cwd === launch.cwd ? changedVariables(launch.variables, providerVariables()).join(", ") : "folder";
  if (!detail) yield { memory: { launch: { ...launch, pid: hostPid }, background: { ...background, pid: hostPid } } };
  else if (!pendingWait(task.state)?.notReopened)
    yield {
      events: [{ type: "not-reopened", reason: detail === "folder" ? "reopen-changed" : "reopen-variable", detail }],
    };
}

/** For the watcher outside Claude Code: reports whether the conversation is still closed. */
export function* checkClosed(task: ClaudeTask): Generator<ClaudeUpdate> {
  const { background, launch } = task.memory;
  const isOpen = processWith(task.id) !== undefined;
  // The policy has heard how the conversation ended. That must not end the wait of a later retry too.
  yield { record: { hostAbsent: !isOpen || undefined }, memory: { ended: undefined } };
  if (!isOpen && isPluginOff(launch)) yield { events: [{ type: "closed", cause: "plugin-off" }] };
  const isOpening = background && background.turnId === pendingWait(task.state)?.turnId;
  if (isOpening && Math.abs(task.clock.now() - background.atMs) > TAKEOVER_MS) {
    const detail = "the plugin did not start in the background session";
    yield { events: [{ type: "not-reopened", reason: "reopen-failed", detail }] };
  }
}

/** Opens the conversation in the background, once for a wait. The watcher in it then takes the task over. */
export async function* reopen(task: ClaudeTask, { turnId }: Wait): AsyncGenerator<ClaudeUpdate> {
  const { launch, background, transcriptPath } = task.memory;
  if (background?.turnId === turnId) return;
  if (!launch) throw new NotReopened("reopen-unknown", "command line");
  const terms = readTerms(transcriptPath);
  yield { memory: { background: { turnId, atMs: task.clock.now(), mode: terms.mode } } };
  if (await openInBackground(task.id, launch, terms)) task.log({ event: "reopened" });
}
