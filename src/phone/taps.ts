// What the phone's buttons do: each is the terminal's command.

import { overnightObstacles, turnOnOvernight } from "../cli/switches.ts";
import { commandTask, describeCommandError } from "../cli/task-commands.ts";
import { HOSTS } from "../hosts/registry.ts";
import { sentences } from "../messages/language.ts";
import { PHONE_WORDS } from "../messages/push.ts";
import type { ButtonVerb, ShownNotice } from "../store/phone.ts";
import { currentLanguage } from "../store/settings.ts";
import { readTask } from "../views/stored-tasks.ts";
import { hasMovedOn } from "./buttons.ts";

/** Gives a command to a notice's task, unless that has moved on. Throws the reason for a refusal. */
async function command(type: "retry" | "cancel", tapped: ShownNotice["task"]): Promise<string> {
  const language = currentLanguage();
  const task = readTask(HOSTS, tapped.agent, tapped.id);
  if (hasMovedOn(tapped)) throw new Error(PHONE_WORDS[language].spent);
  if (task?.dir !== tapped.dir) throw new Error(PHONE_WORDS[language].otherHome);
  return commandTask(task, type, { language, remote: true });
}

/** Carries out a button's verb, and says what happened. The words hold no text of the user's or the model's. */
export async function carryOut(verb: ButtonVerb, tapped: ShownNotice["task"]): Promise<string> {
  const language = currentLanguage();
  if (verb !== "overnight") return command(verb, tapped).catch(describeCommandError);
  if (hasMovedOn(tapped)) return PHONE_WORDS[language].spent;
  const night = await turnOnOvernight(language).catch(describeCommandError);
  if (typeof night === "string") return night;
  const outcome = await command("retry", tapped).catch(describeCommandError);
  // Give only the first line of the terminal's answer, since the rest lists other tasks by their titles.
  return sentences(language, outcome, night.verdict[0], ...overnightObstacles(language));
}
