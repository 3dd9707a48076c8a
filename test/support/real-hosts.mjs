// Runs the given files of tests on real hosts. Arguments that start with "--" go to Node's test runner.
import { startAdmission } from "./admission.ts";
import { runCompiled } from "./compiled.mjs";

/** Enough to keep the processors busy while most tests wait. Admission decides how many of their tests really run. */
const FILES_WITH_ADMISSION = 20;
const FILES_WITHOUT_ADMISSION = 2;

const args = process.argv.slice(2);
const flags = args.filter((arg) => arg.startsWith("--"));
const files = args.filter((arg) => !flags.includes(arg));

const admission = process.platform === "linux" ? await startAdmission() : null;
const concurrency = `--test-concurrency=${admission ? FILES_WITH_ADMISSION : FILES_WITHOUT_ADMISSION}`;
try {
  process.exitCode = await runCompiled(
    files.map((file) => [file]),
    [concurrency, ...flags],
    { ...process.env, ...admission?.env },
  );
} finally {
  admission?.close();
}
