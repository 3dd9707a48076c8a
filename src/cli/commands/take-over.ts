import { VIEW_WORDS } from "../../messages/views.ts";
import type { Command } from "../../store/inbox.ts";
import { currentLanguage } from "../../store/settings.ts";
import { readOverview } from "../overview.ts";
import { findTask, onlyTask } from "../stored-tasks.ts";
import { takeOver } from "../take-over.ts";
import { plain, print } from "../terminal.ts";

/** `auto-continue retry [task]` and `cancel [task]`. With no task it means the only one that waits. */
export async function takeOverCommand(type: Command["type"], prefix: string | undefined): Promise<void> {
  const language = currentLanguage();
  const waiting = readOverview(language).tasks.filter(({ words }) => words);
  const id = prefix ?? onlyTask(waiting, language)?.id;
  if (id === undefined) throw new Error(VIEW_WORDS[language].nothingWaiting);
  print(plain(await takeOver(findTask(id, language), type, language)));
}
