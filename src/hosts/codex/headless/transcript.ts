import type { HeadlessAbility } from "../../../runtime/abilities/headless.ts";
import { CODEX } from "../info.ts";
import { findTranscripts } from "../transcript/find.ts";
import { CODEX_TRANSCRIPT } from "../transcript/replay.ts";

/** `codex exec`. It prints its task's id. */
export const HEADLESS_CODEX: HeadlessAbility = {
  agent: CODEX,
  transcriptOf: (taskId) => findTranscripts([taskId]).get(taskId),
  transcript: CODEX_TRANSCRIPT,
};
