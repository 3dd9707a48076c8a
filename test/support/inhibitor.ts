/** Stands in for Linux's sleep inhibitor. Returns a function that says whether the machine is being held awake. */
export function standInInhibitor(sandbox) {
  sandbox.standIn("systemd-inhibit", "exec cat - /dev/null");
  return () => sandbox.processes().some(({ command }) => command.startsWith("cat - /dev/null"));
}
