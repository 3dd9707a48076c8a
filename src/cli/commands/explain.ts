import { USER_RULE_PREFIX } from "../../core/failures/classify.ts";
import type { LogEntry } from "../../core/policy/events.ts";
import type { Settings } from "../../core/settings/schema.ts";
import { type Entry, parseEntry } from "../../hosts/claude/transcript/entries.ts";
import { readSessionMeta } from "../../hosts/codex/transcript/peek.ts";
import { parseRecord } from "../../hosts/codex/transcript/records.ts";
import { newTracker, track } from "../../hosts/codex/transcript/turns.ts";
import { timestampText } from "../../messages/clock.ts";
import { describeEvent } from "../../messages/events.ts";
import { EXPLAIN_WORDS } from "../../messages/explain.ts";
import type { Language } from "../../messages/language.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { statOf } from "../../store/files.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { LineReader } from "../../system/lines.ts";
import { Replay } from "../replay.ts";
import { paint, plain, print } from "../terminal.ts";

/** Names the rule behind a failure. There is none when the record's own fields decided. */
function describeRule({ rule }: LogEntry, settings: Settings, language: Language): string {
  if (typeof rule !== "string") return "";
  const words = EXPLAIN_WORDS[language];
  if (!rule.startsWith(USER_RULE_PREFIX)) return words.builtInRule(rule);
  const number = Number(rule.slice(USER_RULE_PREFIX.length));
  return words.userRule(number, plain(JSON.stringify(settings["retry.rules"][number - 1])));
}

function replayClaudeEntry(replay: Replay, entry: Entry): void {
  const { atMs } = entry;
  replay.runUntil(atMs);
  if (entry.type === "prompt") replay.apply({ type: "turn-started", by: entry.by });
  if (entry.type === "reply") replay.apply({ type: entry.final ? "turn-succeeded" : "progress" });
  if (entry.type === "interrupt") replay.apply({ type: "turn-interrupted" });
  if (entry.type === "built-in-cancelled") replay.apply({ type: "cancel", reason: "cancelled" });
  if (entry.type === "failure") replay.apply({ type: "turn-failed", turnId: entry.id, atMs, failure: entry.failure });
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Replays a transcript of Codex or of Claude Code. No record of one can be read as the other's. */
function replayFile(path: string, replay: Replay): { records: number; skipped: number } {
  const count = { records: 0, skipped: 0 };
  const tracker = newTracker();
  for (const { text } of new LineReader(path, 0).read(true)) {
    const record = text ? parseRecord(text) : null;
    const entry = text && !record ? parseEntry(text) : null;
    if (record || entry) count.records++;
    else if (text === null || (text.trim() !== "" && !isJson(text))) count.skipped++;
    if (entry) replayClaudeEntry(replay, entry);
    if (!record) continue;
    replay.runUntil(record.atMs);
    for (const event of track(tracker, record, replay.state.phase.type === "sending")) replay.apply(event);
  }
  replay.runUntil(Number.POSITIVE_INFINITY);
  return count;
}

/** `auto-continue explain <transcript>` */
export function explain(path: string): void {
  const language = currentLanguage();
  const words = { ...VIEW_WORDS[language], ...EXPLAIN_WORDS[language] };
  if (!statOf(path)?.isFile()) throw new Error(words.notAFile(path));
  if (!readSessionMeta(path).interactive) {
    print(words.explainIgnored);
    return;
  }

  const { settings } = loadSettings();
  const seen = { decision: false, unknownFailure: false };
  const replay = new Replay(settings, (entry, atMs) => {
    seen.decision = true;
    seen.unknownFailure ||= entry.event === "failed" && entry.kind === "permanent";
    const line = `${describeEvent(entry, atMs, language)} ${describeRule(entry, settings, language)}`.trimEnd();
    print(`${paint("dim", timestampText(atMs))}  ${line}`);
  });
  const { records, skipped } = replayFile(path, replay);
  if (records === 0) throw new Error(words.notATranscript(path));
  if (skipped > 0) print(words.explainSkipped(skipped));
  if (seen.unknownFailure) print(words.addRule);
  print(seen.decision ? words.explainFooter : words.explainNothing);
}
