import { readSessionMeta } from "../../hosts/codex/transcript/peek.ts";
import { parseRecord } from "../../hosts/codex/transcript/records.ts";
import { newTracker, track } from "../../hosts/codex/transcript/turns.ts";
import { timestampText } from "../../messages/clock.ts";
import { describeEvent } from "../../messages/events.ts";
import { VIEW_WORDS } from "../../messages/views.ts";
import { statOf } from "../../store/files.ts";
import { currentLanguage, loadSettings } from "../../store/settings.ts";
import { LineReader } from "../../system/lines.ts";
import { Replay } from "../replay.ts";
import { paint, print } from "../terminal.ts";

/** `auto-continue explain <transcript>` */
export function explain(path: string): void {
  if (!statOf(path)?.isFile()) throw new Error(`${path} is not a file.`);
  const language = currentLanguage();
  const words = VIEW_WORDS[language];
  if (!readSessionMeta(path).interactive) {
    print(words.explainIgnored);
    return;
  }

  const count = { records: 0, skipped: 0, decisions: 0 };
  const replay = new Replay(loadSettings().settings, (entry, atMs) => {
    count.decisions++;
    print(`${paint("dim", timestampText(atMs))}  ${describeEvent(entry, atMs, language)}`);
  });
  const tracker = newTracker();
  for (const { text } of new LineReader(path, 0).read(true)) {
    const record = text === null ? null : parseRecord(text);
    if (record) count.records++;
    else if (text?.trim() !== "") count.skipped++;
    if (!record) continue;
    replay.runUntil(record.atMs);
    for (const event of track(tracker, record, replay.state.phase.type === "sending")) replay.apply(event);
  }
  if (count.records === 0) throw new Error(`${path} is not a Codex transcript: no line is a record in UTF-8 JSON.`);
  replay.runUntil(Number.POSITIVE_INFINITY);
  if (count.skipped > 0) print(words.explainSkipped(count.skipped));
  print(count.decisions === 0 ? words.explainNothing : words.explainFooter);
}
