// A model of `codex exec` under `auto-continue run`. Each of its processes is one turn.
import { text as textOf } from "node:stream/consumers";
import { record } from "../../support/transcript.ts";
import { CODEX, recordReply, serveStdio, storedMethods, TASK_ID, TRANSCRIPT } from "./codex.ts";
import { CLI, NODE, PROJECT } from "./machine.ts";

export function startHeadless(machine, job) {
  const { disk, now } = machine;
  const write = (line) => disk.fs.appendFileSync(TRANSCRIPT, line);
  const helperMethods = storedMethods(machine, job);
  let run;

  async function exec(self) {
    const prompt = self.args.at(-1) === "-" ? await textOf(self.stdin) : self.args.at(-1);
    const isUsers = run.args.at(-1) === prompt;
    const turn = job.newTurn(isUsers ? "user" : "us");
    self.on("exit", () => turn.stop("interrupted"));
    if (!disk.fs.existsSync(TRANSCRIPT))
      disk.put(TRANSCRIPT, record.meta(TASK_ID, { cwd: PROJECT, source: "exec" }, now()));
    self.stderr.write(`session id: ${TASK_ID}\n`);
    write(
      record.started(turn.id, "exec", now()) + record.context({}, now()) + record.message(prompt, undefined, now()),
    );
    if (isUsers) job.conversation.push(prompt);
    while (!turn.end) {
      const reply = await job.request(turn);
      if (reply.step) {
        write(record.called(now()));
        await job.runTool(turn, reply.step, () => {});
        write(record.output("ok", now()));
      }
      const last = !turn.end && recordReply(machine, job, turn, reply);
      if (!last) continue;
      write(last(now()));
      turn.stop(reply.error ? "failed" : "replied");
      self.exit(reply.error ? 1 : 0);
    }
  }

  machine.install(CODEX, (self) => {
    if (self.args[0] === "--version") return machine.printAndExit(self, "codex-cli 0.177.3");
    return self.args[0] === "exec" ? exec(self) : serveStdio(self, helperMethods);
  });
  return {
    isBusy: () => !run.ended,
    type(prompt) {
      run = machine.spawn([NODE, CLI, "run", "--", "codex", "exec", ...(run ? ["resume", TASK_ID] : []), prompt]);
      run.stdin.end();
    },
    interrupt: () => run.kill("SIGINT"),
    open() {},
    // The model has no terminal, and a run without one outlives a hang-up.
    close: async () => run.kill("SIGTERM"),
  };
}
