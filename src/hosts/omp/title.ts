import { join } from "node:path";
import * as v from "valibot";
import { listDir } from "../../store/files.ts";
import { homeDir } from "../../store/paths.ts";
import type { TaskRecord } from "../../store/tasks.ts";
import { findInLines, firstLines } from "../../system/lines.ts";
import { sessionIdOf } from "./conversation.ts";

const HEAD_BYTES = 64 * 1024;

/** omp rewrites a session's first line when its title changes. Older sessions have the title in their header. */
const TitleSchema = v.object({ type: v.picklist(["title", "session"]), title: v.pipe(v.string(), v.nonEmpty()) });
const PromptSchema = v.object({
  message: v.object({ role: v.literal("user"), content: v.looseTuple([v.object({ text: v.string() })]) }),
});

/** The path of each of omp's session files, `sessions/<folder>/<time>_<id>.jsonl`, by its id. */
function sessionFiles(): Map<string | undefined, string> {
  const root = join(process.env.PI_CODING_AGENT_DIR || join(homeDir(), ".omp", "agent"), "sessions");
  return new Map(
    listDir(root).flatMap((folder) =>
      listDir(join(root, folder)).map((name) => [/_(.+)\.jsonl$/.exec(name)?.[1], join(root, folder, name)] as const),
    ),
  );
}

/** Each session's title, or else its first prompt. */
export function readTitles(records: TaskRecord[]): Map<string, string> {
  const files = sessionFiles();
  return new Map(
    records.map(({ id }) => {
      const path = files.get(sessionIdOf(id));
      const head = path ? firstLines(path, HEAD_BYTES) : [];
      const title = findInLines(head, '"title"', TitleSchema)?.title;
      return [id, title ?? findInLines(head, '"user"', PromptSchema)?.message.content[0].text ?? ""];
    }),
  );
}
