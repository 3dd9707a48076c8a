import type { Terms } from "../../core/headless.ts";
import type { NamingHost } from "../host.ts";
import type { QuotaEvent, ReadonlyTask } from "../session.ts";
import type { TranscriptReader } from "../transcript.ts";

/** Is given a transcript's lines in order, and returns the job's terms so far. `resumed` is false for its first process. */
export type TermsReader = (line: string, resumed: boolean) => Terms;

/** What the policy should hear of the quota now, if anything. */
export type QuotaReader = (nowMs: number) => Promise<QuotaEvent | null>;

/** How a headless run reads its host's transcripts. */
export interface HeadlessAbility {
  agent: NamingHost;
  /** A task's current transcript, if it has one. */
  transcriptOf(taskId: string): string | undefined;
  /** The task of a process that neither was given an id nor prints one. `pid` is null once it has exited. */
  taskOf?(pid: number | null, startedAtMs: number): string | undefined;
  transcript: TranscriptReader;
  /** Whether the quota guard holds a task's request, so that the model's silence is no stall. */
  isHeld?(taskId: string, nowMs: number): boolean;
  /** For an agent whose processes forget a job's terms: follows those of a job that began at `sinceMs` with `initial`. */
  newTermsReader?(initial: Terms, sinceMs: number): TermsReader;
  /** For an agent whose quota can be read: follows it for a run of `program` that waits for a usage limit. */
  newQuotaReader?(task: ReadonlyTask, program: string, transcriptPath: string): QuotaReader;
}
