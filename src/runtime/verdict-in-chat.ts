import type { Reason } from "../core/policy/state.ts";
import { sentences } from "../messages/language.ts";
import { describeVerdict } from "../messages/verdicts.ts";
import { currentLanguage } from "../store/settings.ts";
import { verdictFacts } from "./announce.ts";
import type { Task } from "./task.ts";

/** What a dead task says in its own conversation: the cause, and the one command that goes on. */
export function verdictInChat(task: Task, reason: Reason): string {
  const language = currentLanguage();
  const { cause, wayOn } = describeVerdict({ ...verdictFacts(task.subject), reason, here: true }, language);
  return sentences(language, cause, wayOn);
}
