/** One line of `auto-continue doctor`. It is pasted into bug reports, so it holds no prompt, token, e-mail or user name. */
export type Finding = ({ level: "ok" | "note"; text: string } | { level: "problem"; text: string; fix: string }) & {
  /** Show the finding as a mere note if the user has another agent, since they may not want this one. */
  unlessAnotherAgent?: boolean;
  /** For a finding about a delivery route, the id of its task. */
  routeOf?: string;
};
