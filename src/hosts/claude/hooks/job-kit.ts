// What the jobs of the plugin and those of the guard have in common.

import * as v from "valibot";
import { type ChatCommand, type ChatModule, chatCommandOf, slashCommandOf } from "../../../core/chat-command.ts";
import { makeDir } from "../../../store/files.ts";
import { isSafeId } from "../../../store/paths.ts";
import { quotaPath } from "../../../store/quota.ts";
import { loadApp } from "../../../system/app.ts";
import { CLAUDE } from "../info.ts";
import { EndReasonSchema } from "../memory.ts";
import type { MeterPlace } from "../module/meter.ts";
import { CONTINUATIONS } from "../names.ts";
import type { Conversation } from "../session/session.ts";
import type { RunJob } from "./script.ts";

/** The input that names a conversation, and a command in it: typed as a `prompt`, or as `/auto-continue <commandArgs>`. */
export const CommonInputSchema = v.object({
  session_id: v.pipe(v.string(), v.check(isSafeId)),
  prompt: v.optional(v.string(), ""),
  commandArgs: v.optional(v.string(), ""),
});

/** Makes a plugin's `RunJob`, which checks the input against `schema` and gives it to `run`. */
export function jobRunner<Input>(
  schema: v.GenericSchema<unknown, Input>,
  run: (job: string, input: Input) => unknown,
): RunJob {
  return async (job, json) => {
    const input = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
    // Name only the field at fault. Valibot's own message would quote the input, which can hold a prompt.
    if (!input.success) throw new Error(`Unreadable input at ${v.getDotPath(input.issues[0]) ?? "its top"}`);
    await run(job, input.output);
  };
}

/** Prints a message for the module, as one line of JSON. */
export function tellModule<Message>(message: Message): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** Carries out a command that was sent in a conversation, and returns its answer. */
export const answerCommand = (command: ChatCommand, sessionId: string): Promise<string> =>
  loadApp<ChatModule>().answerInChat(command, sessionId, CLAUDE.id);

/** The `command` job: prints the answer to a command that the module has caught. */
export async function printAnswer(input: v.InferOutput<typeof CommonInputSchema>): Promise<void> {
  const command = chatCommandOf(input.prompt) ?? slashCommandOf(input.commandArgs);
  process.stdout.write(await answerCommand(command, input.session_id));
}

/** Tells a module where to store its meter. It runs in a process that has that Claude Code's environment. */
export function meterPlace(): MeterPlace {
  // Create the folder now, private to the user. The module's first write would create it open to others.
  makeDir(CLAUDE.dataDir());
  const url = process.env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
  // The rest of a relay's address can hold a key.
  return { path: quotaPath(CLAUDE), server: URL.canParse(url) ? new URL(url).origin : "" };
}

// The input of the plugin's jobs, from a hook or from the module.

/** What a hook gets on stdin. The module sends the same fields, and adds those in camel case. */
export const InputSchema = v.object({
  ...CommonInputSchema.entries,
  transcript_path: v.optional(v.string()),
  cwd: v.optional(v.string()),
  agent_id: v.optional(v.string()),
  hook_event_name: v.optional(v.string()),
  last_assistant_message: v.optional(v.string()),
  reason: v.optional(v.string()),
  permission_mode: v.optional(v.string()),
  failedAtMs: v.optional(v.number()),
  turnAtMs: v.optional(v.number()),
  askedAtMs: v.optional(v.number()),
  hostPid: v.optional(v.number()),
  restarted: v.optional(v.boolean()),
  endReason: v.optional(EndReasonSchema, "session-ended"),
  continuation: v.optional(v.picklist(CONTINUATIONS)),
});

export type Input = v.InferOutput<typeof InputSchema>;

/** The Claude Code process that started this one. A hook is told, and the module's jobs are its children. */
export const hostPid = ({ hook_event_name }: Input): number =>
  (hook_event_name && Number(process.env.CLAUDE_PID)) || process.ppid;

/** The conversation that an input is about. */
export const conversationOf = (input: Input): Conversation => ({
  id: input.session_id,
  cwd: input.cwd,
  transcriptPath: input.transcript_path,
  askedAtMs: input.askedAtMs ?? performance.timeOrigin,
});
