/** The coding agents whose tasks we continue. */
export const AGENTS = ["codex", "claude", "omp"] as const;
export type Agent = (typeof AGENTS)[number];
