// The releases that `npm run test:versions` covers, each installed in a folder of its own under .cache/.
import { fileURLToPath } from "node:url";

export const TOO_OLD = "0.140.0";
export const FIRST_THAT_HOLDS = "0.162.0";
export const SUPPORTED = ["0.150.0", "0.160.0", FIRST_THAT_HOLDS, "latest"];

export const prefixOf = (release) => fileURLToPath(new URL(`../../.cache/codex/${release}`, import.meta.url));

/** Node releases that are too old for us: the last one before 20, and the one that Ubuntu 22.04 ships. */
export const OLD_NODES = ["18", "12"];

export const nodePrefixOf = (major) => fileURLToPath(new URL(`../../.cache/node/${major}`, import.meta.url));
