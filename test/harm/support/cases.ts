// The cases that are made from the table: its cells, and seeded random sequences of its events.
import assert from "node:assert/strict";
import fc from "fast-check";
import { morning } from "./invariants.ts";
import { JOB } from "./job.ts";
import { EVENTS, HOSTS, reach, STATES, whyNot } from "./table.ts";

/** A case's `events` are pairs of the seconds that pass first and an event's name. `later` meets the job's last step. */
async function play({ host, state, events, later = undefined }) {
  const user = await reach(HOSTS[host], STATES[state], later && { 3: later });
  try {
    const { standing } = STATES[state];
    if (standing && events[0][1] === "nothing") assert.equal((await user.status()).task.standing, standing);
    for (const [seconds, event] of events) {
      await user.machine.pass(seconds * 1000, undefined, 1000);
      await EVENTS[event](user);
    }
    if (!user.messages.includes(JOB)) await user.send("type", JOB);
    await morning(user);
  } catch (error) {
    throw new Error([error.message, ...user.story()].join("\n"), { cause: error });
  }
}

/** Every cell that can be. Its `diagonal` is its row's number plus its column's and its host's. */
export const CELLS = Object.keys(HOSTS).flatMap((host, depth) =>
  Object.keys(STATES).flatMap((state, row) =>
    Object.keys(EVENTS).flatMap((event, column) => {
      const run = () => play({ host, state, events: [[0, event]] });
      const cell = { name: `${host}, ${state}: ${event}`, diagonal: 3 * row + column + 7 * depth, run };
      return whyNot(host, state, event) ? [] : [cell];
    }),
  ),
);

/** Random sequences of four events, in a job that has a second trouble. A seed always gives the same ones. */
export function sequences(seed, count) {
  const oneOf = (table) => fc.constantFrom(...Object.keys(table));
  const timedEvent = fc.tuple(fc.constantFrom(0, 0, 1, 3, 6, 20, 65), oneOf(EVENTS));
  const sequence = fc
    .record({
      host: oneOf(HOSTS),
      state: oneOf(STATES),
      later: fc.constantFrom("slow tool", "approval", "429", "limit"),
      events: fc.array(timedEvent, { minLength: 4, maxLength: 4 }),
    })
    .filter(({ host, state, events }) => events.every(([, event]) => !whyNot(host, state, event)))
    // A second reset within minutes of the first would look like the same limit again.
    .filter(({ state, later }) => later !== "limit" || !/limit|97%/.test(JSON.stringify(STATES[state].troubles ?? {})))
    .filter(({ host, later }) => !whyNot(host, `waiting on a ${later}`, "nothing"));
  return fc.sample(sequence, { seed, numRuns: count, unbiased: true }).map((each, index) => {
    const events = each.events.map(([seconds, event]) => `${seconds} s, ${event}`).join("; ");
    return {
      name: `#${seed}.${index} ${each.host}, ${each.state}, then ${each.later}: ${events}`,
      run: () => play(each),
    };
  });
}
