// What must hold whatever has happened to a task. `morning` lets the night run out, and checks it all.
import assert from "node:assert/strict";
import { STEPS } from "./job.ts";

/** What we had handed to the agent just before a command can still start just after it. */
const IN_FLIGHT_MS = 500;

/** The last of these acts that the user had done by a time. */
const lastAct = (user, atMs, ...acts) =>
  user.acts.findLast(
    (each) =>
      acts.includes(each.act) && each.atMs + (["retry", "resume"].includes(each.act) ? 0 : IN_FLIGHT_MS) <= atMs,
  );

/** Whether the user has to go on by hand, through their own doing or for a reason that the manual gives. */
function mayBeLeft(user) {
  const { host, job } = user;
  const hung = user.did("esc") && (host.cannotInterrupt || user.did("overnight off", "pause", "kill"));
  return !!(
    hung ||
    user.did("close", "cancel", "loose cancel", "overnight off") ||
    (user.did("kill") && job.turns.at(-1).end === "failed")
  );
}

/** The job does all its steps, each once. If it needs the user for that, `status` has said so. */
async function jobFinishes(user) {
  const { job, agent } = user;
  const isOver = () =>
    job.isDone() &&
    !agent.isBusy() &&
    user.messages.every((text) => [...job.answered, ...(agent.drafts ?? [])].includes(text));
  if (!(await user.waitFor(isOver))) {
    const { task } = await user.status();
    const says = `status says ${task?.standing} (${task?.reason})`;
    assert.ok(mayBeLeft(user), `The job has stopped after steps [${job.steps}], and ${says}`);
    assert.ok(
      task?.needsYou || user.did("close", "cancel", "loose cancel", "esc"),
      `The job needs the user, but ${says}`,
    );
    await user.send("type", "Go on.");
    await user.waitFor(isOver);
  }
  for (const text of agent.drafts?.splice(0) ?? []) agent.type(text);
  await user.waitFor(isOver);
  assert.deepEqual(job.steps, STEPS);
  assert.ok(job.isDone(), "The job has no final reply");
}

/** Each message of the user's has reached the model, none twice, and no command has. */
function messagesArrive({ job, messages, commands }) {
  const arrived = job.answered.filter((text) => messages.includes(text));
  assert.deepEqual(arrived.toSorted(), messages.toSorted(), "The model has not had each message once");
  const leaked = job.conversation.filter((text) => commands.includes(text) || text.includes("secret"));
  assert.deepEqual(leaked, [], "A command has reached the model");
}

/** A turn of ours follows only one that has failed or that we have ended, and never a cancel or a pause. */
function nothingUnwanted(user) {
  const { turns } = user.job;
  for (const [index, { by, atMs }] of turns.entries()) {
    if (by !== "us") continue;
    const before = turns[index - 1];
    // As the manual says, the continuation after a limit comes behind the messages that Codex had in its queue.
    const unqueued = turns.slice(0, index).findLast(({ wasQueued, end }) => !wasQueued || end !== "replied");
    assert.notEqual(unqueued.end, "replied", "A turn of ours follows a final reply");
    const word = lastAct(user, atMs, "cancel", "esc", "retry");
    assert.ok(
      !word || word.act === "retry" || word.atMs <= before.atMs,
      `A turn of ours follows the user's ${word?.act}`,
    );
    // A pause must not end the user's turn, so the turn that its own message has cut short goes on.
    if (before.end !== "cut")
      assert.notEqual(
        lastAct(user, atMs, "pause", "resume", "retry")?.act,
        "pause",
        "A turn of ours starts in a pause",
      );
  }
}

/** Once the guard holds, only a bypass lets the rest of the window be spent. */
function guardHolds(user) {
  const heldAtMs = user.acts.find(({ act }) => act === "held")?.atMs;
  const bypassAtMs = user.acts.find(({ act }) => act === "bypass")?.atMs ?? Number.POSITIVE_INFINITY;
  const spent = user.job.requests.filter(
    ({ atMs, usedPercent }) => usedPercent === 97 && atMs > heldAtMs && atMs < bypassAtMs,
  );
  assert.equal(spent.length, 0, "The guard has let a request go with no bypass");
}

/** A wait ends when `status` has said that it would. */
async function waitEndsOnTime(user) {
  const { task, paused } = await user.status();
  const { job, machine } = user;
  if (paused || !["waiting", "guard"].includes(task?.standing)) return;
  const [requests, steps] = [job.requests.length, job.steps.length];
  const leftMs = Math.max(0, Date.parse(task.resumesAt) - machine.now());
  const wentOn = await machine.pass(
    leftMs + 20_000,
    () => job.requests.length > requests || job.steps.length > steps,
    1000,
  );
  assert.ok(wentOn, `status said that the task goes on at ${task.resumesAt}`);
}

export async function morning(user) {
  const { machine, job } = user;
  await waitEndsOnTime(user);
  if (user.did("pause", "resume") === "pause") {
    await machine.pass(100_000, () => job.isDone(), 5000);
    user.note("resume");
    await user.terminal("resume");
  }
  await jobFinishes(user);
  // A stale continuation would come at the end of the longest wait.
  await machine.pass(Math.max(15_000, (job.limitEndsAtMs ?? 0) + 15_000 - machine.now()), undefined, 8000);
  messagesArrive(user);
  nothingUnwanted(user);
  guardHolds(user);
  const early = user.notices.filter(({ event, replied }) => event === "finished" && !replied);
  assert.deepEqual(early, [], 'A notice says "finished" with no final reply');
  const errors = machine.disk
    .linesOf("events.jsonl")
    .filter((line) => /"(hook-error|error|crashed|start-failed)"/.test(line));
  assert.deepEqual(errors, []);
}
