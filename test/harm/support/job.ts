// The model provider and a job of three steps, the same for every agent. It keeps the record that the invariants read.

export const STEPS = [1, 2, 3];
export const FINAL_REPLY = "All three steps are done.";
/** What a reply that hangs has streamed. */
export const HALF_REPLY = "I will now edit";
export const JOB = "Do the job.";
const QUICK_MS = 1000;
/** How long the reply or the tool takes that an event is to meet. It is longer than a stall may last. */
const SLOW_MS = 20_000;
const WINDOW_MS = 70_000;

/** `troubles` says what meets each step, once: "slow reply", "slow tool", "approval", "429", "limit", "97%" or "hang". */
export function createJob(machine, troubles) {
  let resetsAtMs = machine.now() + 3_600_000;
  let usedPercent = 10;
  const met = new Set();
  const meets = (step, kind) => troubles[step] === kind && !met.has(step) && met.add(step);
  const useWindow = (percent) => {
    [usedPercent, resetsAtMs] = [percent, Math.ceil((machine.now() + WINDOW_MS) / 1000) * 1000];
    job.limitEndsAtMs = resetsAtMs;
  };

  const job = {
    /** The steps that have run, in order. */
    steps: [],
    /** The texts in the conversation, but for our continuations, which can have the same words as the user. */
    conversation: [],
    /** The conversation at the last request that was answered. */
    answered: [],
    /** Each request: `atMs`, `turn` and `usedPercent`. */
    requests: [],
    /** Each turn that did more than answer a command: `by` "user" or "us", `atMs`, and its `end` once it has one. */
    turns: [],
    /** What the agent has shown to the user. */
    shown: [],
    /** Answers the approval prompt, while there is one. */
    approve: null,
    /** Gives up the request that hangs, while there is one. */
    dropHang: null,
    hasMetTrouble: () => met.size > 0,
    isDone: () => job.steps.length >= STEPS.length && job.turns.at(-1).end === "replied",
    /** The account's window. */
    meter() {
      if (machine.now() >= resetsAtMs) [usedPercent, resetsAtMs] = [1, resetsAtMs + 5 * 3_600_000];
      return { usedPercent, resetsAtMs };
    },

    /** Makes a turn. `end` becomes "replied", "failed", "interrupted" (by us), "cut" (by a hook) or "closed". */
    newTurn(by) {
      const turn = { id: crypto.randomUUID(), by, atMs: machine.now(), end: null };
      const stopped = new Promise((resolve) => {
        turn.stop = (end) => {
          turn.end ??= end;
          resolve();
        };
      });
      /** Waits for something, or for the turn to be stopped. */
      turn.during = (promise) => Promise.race([promise, stopped]);
      /** Called when its prompt is in the conversation. */
      turn.begin = () => job.turns.includes(turn) || job.turns.push(turn);
      return turn;
    },

    /** Asks the model. The answer is `{step}`, `{text}` or `{error}`, or `{half}` if it was given up. */
    async request(turn, onPiece = () => {}) {
      turn.begin();
      const asked = [...job.conversation];
      const step = asked.includes(JOB) && STEPS[job.steps.length];
      if (meets(step, "limit")) useWindow(100);
      job.requests.push({ atMs: machine.now(), turn, ...job.meter() });
      await turn.during(machine.sleep(QUICK_MS));
      if (usedPercent === 100) return { error: "limit" };
      if (meets(step, "429")) return { error: "429" };
      onPiece();
      const hangs = meets(step, "hang");
      if (hangs) await turn.during(new Promise((resolve) => (job.dropHang = resolve)));
      job.dropHang = null;
      for (let leftMs = meets(step, "slow reply") ? SLOW_MS : 0; leftMs > 0 && !turn.end; leftMs -= 5000) {
        await turn.during(machine.sleep(5000));
        onPiece();
      }
      if (turn.end || hangs) return { half: hangs ? HALF_REPLY : "" };
      job.answered = asked;
      if (meets(step, "97%")) useWindow(97);
      return step ? { step } : { text: asked.includes(JOB) ? FINAL_REPLY : "Hello." };
    },

    /** Runs a step's tool. `onApproval(pending)` hears of its approval prompt. */
    async runTool(turn, step, onApproval) {
      if (meets(step, "approval")) {
        await onApproval(true);
        await turn.during(new Promise((resolve) => (job.approve = resolve)));
        job.approve = null;
        await onApproval(false);
      }
      await turn.during(machine.sleep(meets(step, "slow tool") ? SLOW_MS : QUICK_MS));
      if (!turn.end) job.steps.push(step);
    },
  };
  return job;
}
