// How an agent's transcripts are read. The watcher, `run` and `explain` use the same reader, so they agree on each turn.
import type { HostEvent } from "../core/policy/events.ts";
import type { PolicyState } from "../core/policy/state.ts";

/** What a reader needs to know that the transcript does not say. */
export interface ReadContext {
  /** The transcript's file. Its subagents' files are found from it. */
  path: string;
  policy: PolicyState;
  /** We have just sent a continuation whose turn will carry no message of ours. */
  expectingOurs?: boolean;
  /** A failure from before this time is `stale`, and starts nothing. */
  sinceMs?: number;
  /** The transcript is written by a process that `auto-continue run` started. */
  inRun?: boolean;
}

/** Turns one agent's transcript into events. `State` is what it remembers from one record to the next. */
export interface TranscriptReader<State = unknown, Entry extends { atMs: number } = { atMs: number }> {
  initial: State;
  /** Parses a line of the transcript at `path`. Null if it is broken, another agent's, or does not concern us. */
  parse(line: string, path: string): Entry | null;
  /** Returns the state after one more record, and what the policy is to hear. It does not change `state`. */
  read(state: State, entry: Entry, context: ReadContext): { state: State; events: HostEvent[] };
  /** The stamp of the model's last sign of life, or null unless the open turn waits on the model. */
  modelWaitStamp(state: State, nowMs: number): string | null;
  /** The failure of a headless turn that got no last record, now that its process has exited with `code`. */
  failureAtExit?(state: State, code: number | null, context: ReadContext): HostEvent | null;
  /** Whether the transcript is of a task that gets no watcher. */
  isUnwatched?(path: string): boolean;
}
