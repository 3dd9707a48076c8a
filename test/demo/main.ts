// `npm run demo`: real Codex recovers from two 429s, in a throwaway home. `-- limit` and `-- night` show more.
import { limitIn } from "../support/limits.ts";
import { reply } from "../support/provider.ts";
import { until } from "../support/wait.ts";
import { startWorld } from "../support/world.ts";
import { playNight } from "./night.ts";
import { say, storyOf } from "./story.ts";

const SCENES = {
  429: { about: "answers 429 twice", failures: [reply.status(429), reply.status(429)], settings: {} },
  limit: {
    about: "reports a 5-hour limit that resets in 8 seconds; the 10-minute margin is set to 2 seconds",
    failures: [limitIn(8)],
    settings: { limit: { marginSeconds: 2 } },
  },
};

async function play({ about, failures, settings }, after) {
  console.log(
    `Installing the plugin into real Codex, in a throwaway home.\nThe provider is a local script that ${about}.\n`,
  );
  const world = await startWorld({ after }, { settings });
  const task = await world.task(...failures, reply.ok("The tests pass."));
  say(Date.now(), "you", "Fix the failing tests.  (and then you go to bed)");
  await task.type("Fix the failing tests.");

  const told = new Set();
  await until("the task to recover", () => {
    const recovered =
      task.records("task_complete").length > failures.length && task.events("resumed").length === failures.length;
    for (const line of storyOf(task).filter((each) => !told.has(String(each)))) {
      told.add(String(line));
      say(...line);
    }
    return recovered;
  });
  console.log(`\nFinished with nobody at the keyboard: ${task.requests().length} model requests, 1 prompt.`);
}

const name = process.argv[2] ?? "429";
if (name !== "night" && !Object.hasOwn(SCENES, name)) {
  console.error(`There is no demo "${name}". Run "npm run demo", "npm run demo -- limit" or "npm run demo -- night".`);
  process.exit(2);
}
let cleanUp = async () => {};
process.on("SIGINT", () => cleanUp().finally(() => process.exit(130)));
const after = (close) => {
  cleanUp = close;
};
await (name === "night" ? playNight(after) : play(SCENES[name], after)).finally(() => cleanUp());
