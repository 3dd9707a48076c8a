import { isAlive } from "../../../system/app.ts";
import { listProcesses } from "../../../system/process-list.ts";
import { hasEnded, identifyHost, unknownHost } from "./identify.ts";

/** For a hook that waits: returns a check that turns true once its Codex is gone. A hook outlives a killed Codex. */
export function watchHookParent(): () => boolean {
  const parentPid = process.ppid;
  let host = unknownHost(null);
  // The parent can be a shell, which outlives Codex too.
  listProcesses().then(
    (processes) => {
      host = identifyHost(processes, parentPid, null);
    },
    () => {},
  );
  return () => !isAlive(parentPid) || hasEnded(host);
}
