import { join } from "node:path";
import { DAY_MS } from "../../core/time.ts";
import { type HostInfo, homeDir } from "../../store/paths.ts";

/** omp (oh-my-pi). */
export const OMP: HostInfo = {
  id: "omp",
  name: "omp",
  dataDir: () => join(homeDir(), ".omp", "usage-limit-resume"),
  keepTasksMs: DAY_MS,
};
