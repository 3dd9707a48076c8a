// One task in a real app server, with what a user can do to it.
import { textInput } from "../../src/hosts/codex/app-server/requests.ts";
import { readJsonLines } from "./sandbox.ts";
import { taskData } from "./task-data.ts";
import { until } from "./wait.ts";

/** Starts a task whose model requests get `replies`. */
export async function startTask(world, replies) {
  const { thread } = await world.server.call("thread/start", { cwd: world.sandbox.project });
  const threadId = thread.id;
  const call = (method, params = {}) => world.server.call(method, { threadId, ...params });
  world.provider.script(threadId, ...replies);

  const task = {
    ...taskData(world.sandbox, threadId),
    path: thread.path,
    call,
    script: (...more) => world.provider.script(threadId, ...more),
    requests: () => world.provider.requestsOf(threadId),
    /** The last user message of each model request. */
    prompts: () => task.requests().map(({ userTexts }) => userTexts.at(-1)),
    records: (type) => readJsonLines(task.path).filter(({ payload }) => payload.type === type),
    type: async (text) => (await call("turn/start", { input: textInput(text) })).turn.id,
    /** Queues a text, or a whole input. */
    queue: (message) =>
      call("thread/queue/add", {
        input: typeof message === "string" ? textInput(message) : message,
        clientUserMessageId: crypto.randomUUID(),
      }),
    queued: async () => (await call("thread/queue/list")).data.map(({ input }) => input[0].text),
    goal: async () => (await call("thread/goal/get")).goal,
    interrupt: () => call("turn/interrupt", { turnId: task.records("task_started").at(-1).payload.turn_id }),
    /** Waits until `count` turns have ended in the transcript. */
    ended: (count) =>
      until(
        () => `${count} ended turns; the log has:\n${task.events().map(JSON.stringify).join("\n")}`,
        () => task.records("task_complete").length + task.records("turn_aborted").length >= count,
      ),
    /** Types a prompt and waits for its turn to end. */
    async say(text) {
      const turnId = await task.type(text);
      const isIt = ({ method, params }) => method === "turn/completed" && params.turn.id === turnId;
      await until(`the turn for "${text}" to end`, () => world.server.notifications.some(isIt));
      return turnId;
    },
    /** Types a chat command, and returns what the hooks answered. */
    async ask(text) {
      const turnId = await task.say(text);
      return world.server.notifications
        .filter(({ method, params }) => method === "hook/completed" && params.turnId === turnId)
        .flatMap(({ params }) => params.run.entries.map((entry) => entry.text))
        .join("\n");
    },
  };
  return task;
}
