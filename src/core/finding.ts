/** One line of `auto-continue doctor`. It is pasted into bug reports, so it holds no prompt, token, e-mail or user name. */
export type Finding = ({ level: "ok" | "note"; text: string } | { level: "problem"; text: string; fix: string }) & {
  /** Show the finding as a mere note if the user has another agent, since they may not want this one. */
  unlessAnotherAgent?: boolean;
  /**
   * What `overnight` makes of it. It shows every problem but those of `unlessAnotherAgent`, and a note that is a `risk`.
   * An `unprotected` problem means that tasks are not continued as it promises, and makes it fail.
   */
  overnight?: "risk" | "unprotected";
  /** For a finding about an installed plugin, its name and version, which `doctor` compares with its own. */
  plugin?: { name: string; version: string | undefined };
  /** For a finding about a delivery route, the id of its task. */
  routeOf?: string;
};
