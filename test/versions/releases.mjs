// The releases that `npm run test:versions` covers. Each but the pinned one is installed in a folder of its own under .cache/.
import { fileURLToPath } from "node:url";

export const TOO_OLD = "0.140.0";
/** The release in package.json, which every other suite runs on. */
export const PINNED = "pinned";
/** The releases whose hooks cannot tell a queued message from a typed one. 0.162.0 is the first that can. */
export const CANNOT_HOLD = ["0.150.0", "0.160.0"];
export const SUPPORTED = [...CANNOT_HOLD, "0.162.0", PINNED, "latest"];

export const prefixOf = (release) =>
  fileURLToPath(new URL(release === PINNED ? "../.." : `../../.cache/codex/${release}`, import.meta.url));

/** Node releases that are too old for us: the last one before 20, and the one that Ubuntu 22.04 ships. */
export const OLD_NODES = ["18", "12"];

export const nodePrefixOf = (major) => fileURLToPath(new URL(`../../.cache/node/${major}`, import.meta.url));
