import { SECOND_MS } from "../../../core/time.ts";

/** The trigger of every prompt from Codex's terminal. */
export const TERMINAL_TRIGGER = "user";

/**
 * Whether a turn runs a message that was queued with Tab. The terminal keeps that queue itself, and its turns are
 * recorded like typed ones. Only the timing differs: they start the moment that the turn before has ended.
 */
export const isTabQueued = (trigger: unknown, startedAtMs: number, lastEndAtMs: number): boolean =>
  trigger === TERMINAL_TRIGGER && Math.abs(startedAtMs - lastEndAtMs) < SECOND_MS;
