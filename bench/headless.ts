import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../test/support/cli.ts";
import { codexBinary, prepareCodexHome } from "../test/support/codex-home.ts";
import { startProvider } from "../test/support/provider.ts";
import { installStandInExec } from "../test/support/stand-in-exec.ts";
import { sandboxFor } from "../test/support/use-sandbox.ts";
import { median, peakResidentMib, report } from "./measure.ts";

const RUNS = 60;
const MIB = 1 << 20;
const RUN = [process.execPath, CLI, "run", "--"];

/** Runs a command to its end, and returns how long that took. `onOutput` gets its process and each chunk of stdout. */
async function time([program, ...args], { env, project }, onOutput = () => {}) {
  const startMs = performance.now();
  const child = spawn(program, args, { env, cwd: project, stdio: ["ignore", "pipe", "ignore"] });
  child.stdout.on("data", (chunk) => onOutput(child, chunk));
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${args.join(" ")} ended with ${code}`);
  return performance.now() - startMs;
}

/** Real Codex against a provider that answers at once, which leaves us the least time to get ready in. */
async function overhead(scope) {
  const sandbox = sandboxFor(scope);
  const provider = await startProvider();
  scope.after(provider.close);
  prepareCodexHome(sandbox, provider);
  symlinkSync(codexBinary(), join(sandbox.bin, "codex"));
  const empty = join(sandbox.root, "empty.cjs");
  writeFileSync(empty, "");
  const bare = ["codex", "exec", "--skip-git-repo-check", "work"];
  const rounds = [];
  for (let round = 0; round < RUNS; round++) {
    const commands = Object.entries({ empty: [process.execPath, empty], bare, run: [...RUN, ...bare] });
    const ms = {};
    // They take turns to go first, since a process is slowed by what the one before has left to do.
    for (const [name, command] of round % 2 ? commands.reverse() : commands) ms[name] = await time(command, sandbox);
    rounds.push({ emptyMs: ms.empty, extraMs: ms.run - ms.bare });
  }
  const [emptyMs, extraMs] = ["emptyMs", "extraMs"].map((key) => median(rounds.map((round) => round[key])));
  const figure = `${(extraMs / emptyMs).toFixed(2)} × (${extraMs.toFixed(1)} against ${emptyMs.toFixed(1)} ms)`;
  report("Time that a run adds to codex exec", figure, "1.5 × an empty script", extraMs / emptyMs <= 1.5);
}

async function memory(scope) {
  const sandbox = sandboxFor(scope);
  installStandInExec(sandbox);
  // The last reading is taken while the process still has output to pass on.
  sandbox.env.STAND_IN_MIB = "1040";
  const [marks, peaks] = [[256 * MIB, 1024 * MIB], []];
  let bytes = 0;
  await time([...RUN, "codex", "exec", "--json", "work"], sandbox, ({ pid }, chunk) => {
    bytes += chunk.length;
    if (bytes >= marks[peaks.length]) peaks.push(peakResidentMib(pid));
  });
  const [early, late] = peaks;
  const figure = `${early.toFixed(0)} MiB after 256 MiB, ${late.toFixed(0)} after 1 GiB`;
  report("A run's peak memory while streaming", figure, "no growth (within 10%)", late <= early * 1.1);
}

export async function headless(scope) {
  await overhead(scope);
  await memory(scope);
}
