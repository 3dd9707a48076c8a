// Tells the user when Codex no longer approves of our hooks, and so has stopped running them.

import { join } from "node:path";
import * as v from "valibot";
import type { LogEntry } from "../../core/policy/events.ts";
import { MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import { DOCTOR_WORDS } from "../../messages/doctor.ts";
import { tell } from "../../runtime/tell.ts";
import { fileStamp, listDir, readStored, writeJson } from "../../store/files.ts";
import { withMutex } from "../../store/lock.ts";
import { currentLanguage } from "../../store/settings.ts";
import { errorCode, errorText } from "../../system/errors.ts";
import { withHelper } from "./app-server/helper.ts";
import { hooksOf, isApproved, listHooks } from "./app-server/requests.ts";
import { codexConfigPath } from "./config.ts";
import { CODEX, CODEX_PLUGIN, codexHome } from "./info.ts";
import { isDesktop } from "./transcript/peek.ts";

const LOOK_EVERY_MS = 5 * SECOND_MS;
const AFTER_ERROR_MS = 5 * MINUTE_MS;

/** Codex's last answer, shared by all watchers, and the stamp of the files that it was given for. */
const KnownSchema = v.object({ version: v.literal(1), stamp: v.string(), approved: v.boolean() });

const knownPath = (): string => join(CODEX.dataDir(), "approval.json");

/** Changes when approvals are edited, or an upgrade replaces an installed copy of the plugin. */
function approvalStamp(): string {
  const cache = join(codexHome(), "plugins", "cache");
  const copies = listDir(cache).map((marketplace) => join(cache, marketplace, CODEX_PLUGIN));
  return [codexConfigPath(), ...copies].map(fileStamp).filter(Boolean).join(" ");
}

/** The watched task, which tells how to reach Codex and whether its user is on Desktop. */
interface Subject {
  host: { binary: string | null };
  transcriptPath: string | null;
}

/**
 * Notices that Codex has stopped running our hooks, as it does when a marketplace upgrades the plugin by itself. However
 * many watchers run, one asks Codex and the user is told once. Approving is left to the user.
 */
export class ApprovalCheck {
  readonly #log: (entry: LogEntry) => void;
  #nextLookMs = 0;
  #stamp: string | undefined;

  constructor(log: (entry: LogEntry) => void) {
    this.#log = log;
  }

  /** Asks Codex about the approval if `approvalStamp` has changed. It throttles itself and never rejects. */
  async poll(subject: Subject, nowMs: number = performance.now()): Promise<void> {
    if (nowMs < this.#nextLookMs) return;
    // Set `#nextLookMs` far ahead, so that no second check starts while this one runs or soon after it fails.
    this.#nextLookMs = nowMs + AFTER_ERROR_MS;
    try {
      const stamp = approvalStamp();
      if (stamp !== this.#stamp) await withMutex(knownPath(), 0, () => this.#update(stamp, subject));
      this.#stamp = stamp;
    } catch (error) {
      if (errorCode(error) !== "ELOCKED") return this.#log({ event: "approval-unknown", detail: errorText(error) });
    }
    this.#nextLookMs = nowMs + LOOK_EVERY_MS;
  }

  async #update(stamp: string, { host, transcriptPath }: Subject): Promise<void> {
    const known = readStored(knownPath(), KnownSchema);
    if (known?.stamp === stamp) return;
    // With no stored answer, record "approved" without asking: a hook has just started this watcher.
    if (!known) return writeJson(knownPath(), { version: 1, stamp, approved: true });

    // Count only enabled hooks. Switching one off or removing the plugin is the user's choice, and is not reported.
    const hooks = hooksOf(CODEX_PLUGIN, await withHelper(host.binary, listHooks)).filter(({ enabled }) => enabled);
    const approved = hooks.length > 0 ? hooks.every(isApproved) : known.approved;
    writeJson(knownPath(), { version: 1, stamp, approved });
    if (approved === known.approved) return;
    this.#log({ event: approved ? "approval-regained" : "approval-lost" });
    if (approved) return;

    const { approvalLost, approve } = DOCTOR_WORDS[currentLanguage()];
    const message = approvalLost.message(approve[isDesktop(transcriptPath) ? "desktop" : "cli"]);
    const notification = { event: "approval-lost", title: approvalLost.title, message, agent: CODEX.id };
    tell(notification, this.#log);
  }
}
