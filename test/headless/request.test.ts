import assert from "node:assert/strict";
import { test } from "node:test";
import { toArguments } from "../../src/core/headless.ts";
import { readRequest, restartCommand, resumeCommand } from "../../src/headless/request.ts";
import { CLAUDE_PLANNER } from "../../src/hosts/claude/headless/plan.ts";
import { CODEX_PLANNER } from "../../src/hosts/codex/run-plan.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

const ID = "0a0a0a0a-1111-4222-8333-444444444444";
const posixOnly = { skip: process.platform === "win32" };

/** Reads a line in which `__` stands for a space within a word. */
function reader(t) {
  const { standIn } = enterSandbox(t);
  for (const name of ["codex", "claude"]) standIn(name, "");
  const split = (line) => line.split(" ").map((word) => word.replace(/(?<=\w)__(?=\w)/g, " "));
  return (line, colour = false) => readRequest(line ? split(line) : [], colour, [CODEX_PLANNER, CLAUDE_PLANNER]);
}

const RESUMES = {
  "codex exec work": "exec resume ID -",
  "codex e -m a -sread-only --cd=d work --json": "exec -m a -sread-only --cd=d --json resume ID -",
  "codex -a never --search -c a=b exec -p night -": "-a never --search -c a=b exec -p night resume ID -",
  "codex -m exec exec -o resume work": "-m exec exec -o resume resume ID -",
  "codex exec -i a.png b.png -m a work": "exec -m a resume ID -",
  "codex exec --image=a.png work": "exec resume ID -",
  "codex exec --yolo -- resume": "exec --yolo resume ID -",
  "codex exec -- --ephemeral": "exec resume ID -",
  "codex exec -s read-only resume --last --all -m b work": "exec -s read-only resume ID - -m b",
  "codex exec resume -i a.png other work --json": "exec resume ID - --json",
  "codex exec --worktree -C d fork other work": "exec resume ID -",
  "codex --new exec --newer resume other work": "--new exec --newer resume ID -",
  "codex exec --new value --newer=1 work --newest": "exec --new value --newer=1 --newest resume ID -",
  "claude -p work --model=opus": "-p --model=opus --resume ID",
  "claude --print --add-dir a b --max-turns 3 work": "--print --add-dir a b --max-turns 3 --resume ID",
  "claude -p --allowedTools=Read work": "-p --allowedTools=Read --resume ID",
  "claude -p --tools a b -- -work": "-p --tools a b --resume ID",
  "claude -cp work": "-p --resume ID",
  "claude -pr other work --fork-session -d": "-p -d --resume ID",
  "claude -p --system-prompt --bg work": "-p --system-prompt --bg --resume ID",
  "claude -w -p work --resume-session-at x": "-p --resume ID",
  "claude -p --input-format stream-json --replay-user-messages --verbose": "-p --verbose --resume ID",
  "claude -p work --channels a b": "-p --channels a b --resume ID",
  "claude -pr other --resume-session-at x --resume-drops-turn y work": "-p --resume ID",
  "claude -p --input-format stream-json --await-initialize --verbose": "-p --verbose --resume ID",
  "codex exec --not-so-yolo work": "exec --not-so-yolo resume ID -",
};

test("a resume keeps every option, and drops the prompt and whatever chose the task", posixOnly, (t) => {
  const read = reader(t);
  const resumes = Object.keys(RESUMES).map((line) => [line, toArguments(read(line).plan.resume("ID")).join(" ")]);
  assert.deepEqual(Object.fromEntries(resumes), RESUMES);
});

const REFUSALS = {
  "": "no-command ",
  "--max-wait 1h --": "no-command ",
  "-m a codex exec": "own-option -m",
  "--max-wait 30 codex exec": "bad-duration 30",
  "--max-wait 5ms codex exec": "bad-duration 5ms",
  "--max-wait -- codex exec": "bad-duration --",
  "--dry-run codex exec": "needs-each --dry-run",
  "--rounds 2 codex exec": "needs-until --rounds",
  "--until -- codex exec": "no-check ",
  "--until make --rounds 0 codex exec": "bad-rounds 0",
  "--until make --check-timeout 0 codex exec": "bad-timeout 0",
  "-- npx codex exec": "other-program npx",
  "./missing/codex exec": "not-found ./missing/codex",
  "codex work": "interactive codex exec",
  "codex resume --last": "interactive codex exec",
  "claude work": "interactive claude -p",
  "claude --system-prompt -p work": "interactive claude -p",
  "codex exec --ephemeral work": "not-saved --ephemeral",
  "codex exec resume --last --ephemeral": "not-saved --ephemeral",
  "claude -p --no-session-persistence": "not-saved --no-session-persistence",
  "codex --remote unix:// exec work": "elsewhere --remote",
  "claude -p --bg work": "elsewhere --bg",
  "codex review": "review ",
  "codex exec review --base main": "review ",
  "codex exec --new word": "unknown-option --new",
  "codex exec resume other --new word": "unknown-option --new",
  "claude -p --new word": "unknown-option --new",
  "codex exec --output-schema /dev/fd/63 work": "read-once --output-schema",
};

test("what cannot be resumed is refused with its cause", posixOnly, (t) => {
  const read = reader(t);
  const refusalOf = (line) => {
    try {
      return read(line);
    } catch ({ cause, subject }) {
      return `${cause} ${subject}`;
    }
  };
  assert.deepEqual(Object.fromEntries(Object.keys(REFUSALS).map((line) => [line, refusalOf(line)])), REFUSALS);
});

test("--max-wait takes durations as people write them", posixOnly, (t) => {
  const read = reader(t);
  const seconds = (text) => read(`--max-wait=${text} codex exec`).maxWaitMs / 1000;
  assert.deepEqual(["0", "90s", "1h30m", "1.5H", "2__days", "10min"].map(seconds), [0, 90, 5400, 5400, 172_800, 600]);
  assert.equal(read("codex exec").maxWaitMs, Number.POSITIVE_INFINITY);
});

test("the first attempt gains only a new session's id, or a terminal's colours", posixOnly, (t) => {
  const read = reader(t);
  for (const line of ["claude -p work", `claude -p -r ${ID} --fork-session`]) {
    const { args, taskId } = read(line).plan;
    assert.deepEqual([args, taskId === ID], [["--session-id", taskId, ...line.split(" ").slice(1)], false]);
  }
  const ids = [`-r ${ID}`, `--session-id ${ID}`, "-c", "-r night"].map(
    (flags) => read(`claude -p ${flags}`).plan.taskId,
  );
  assert.deepEqual(ids, [ID, ID, undefined, undefined]);
  const first = (line) => read(line, true).plan.args.join(" ");
  assert.deepEqual(["codex e work", "codex e --json", "codex e --color never"].map(first), [
    "e --color always work",
    "e --json",
    "e --color never",
  ]);
});

test("the command that goes on is quoted, and holds no instructions or secrets", posixOnly, (t) => {
  const read = reader(t);
  const shown = (line, windows = false) => resumeCommand(read(line, true), "ID", {}, "/it's here", windows);
  assert.equal(
    shown("codex exec -c model_max_output_tokens=9 -c developer_instructions=x -cp.experimental_bearer_token=x work"),
    "cd '/it'\\''s here' && auto-continue run -- codex exec -c model_max_output_tokens=9 -c <as before> -c <as before> resume ID continue",
  );
  assert.equal(
    shown('claude -p work --system-prompt=x --settings {"env":1} --mcp-config a.json --tools Bash(git__log)', true),
    "cd '/it''s here'; auto-continue run claude -p --system-prompt <as before> --settings <as before> --mcp-config a.json --tools 'Bash(git log)' --resume ID continue",
  );
});

test("only a value that is known to be harmless is shown", posixOnly, (t) => {
  const read = reader(t);
  const lines = [
    "codex exec -c shell_environment_policy.set.DB_PASSWORD=hunter",
    "codex exec --config=model_providers.relay.query_params.key=hunter",
    "codex exec -c model=a,hunter -c brand_new=hunter --brand-new=hunter",
    "codex exec -c notify=[hunter] -xhunter",
    "claude -p --allowedTools Read Bash(mysql__p__-phunter)",
    "claude -p --disallowedTools=WebFetch(https://a.test/?key=hunter)",
    "claude -p --mcp-config https://hunter@a.test/a.json --plugin-url hunter -n hunter",
  ];
  for (const line of lines) {
    for (const shown of [resumeCommand(read(line), "ID", {}, ""), restartCommand(read(line), [], "")]) {
      assert.doesNotMatch(shown, /hunter/);
      assert.match(shown, /<as before>/);
    }
  }
});

test("the command that goes on keeps --max-wait and the job's terms", posixOnly, (t) => {
  const request = reader(t)("--max-wait 8h claude -p /job --model opus --max-budget-usd 2 --allowedTools Read");
  const shown = (terms) => resumeCommand(request, "ID", terms, "").replace("auto-continue run ", "");
  assert.equal(
    shown({ budgetUsd: 0.5, model: "haiku", allowedTools: ["Write"] }),
    "--max-wait 8h -- claude -p --allowedTools Read --max-budget-usd 0.5 --model haiku --allowedTools Write --resume ID continue",
  );
  assert.match(shown({ budgetUsd: -0.1 }), /--model opus --max-budget-usd 2 /);
  assert.match(restartCommand(request, [], ""), /--allowedTools Read -- <as before>$/);
});
