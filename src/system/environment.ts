// What the environment says about this machine: the folders on PATH, and whether it is WSL.

import { delimiter, isAbsolute } from "node:path";

/** The absolute folders on PATH. Relative ones are left out, as they would point into whatever project we run in. */
export const pathDirs = (): string[] =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((dir) => dir.replace(/"/g, ""))
    .filter(isAbsolute);

/** Whether this is Linux inside Windows. */
export const inWsl = (): boolean => process.platform === "linux" && Boolean(process.env.WSL_DISTRO_NAME);

/** The platform whose notifications and sleep concern the user: Node's name for it, or `wsl`. */
export const desktopPlatform = (): string => (inWsl() ? "wsl" : process.platform);
