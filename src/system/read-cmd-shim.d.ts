declare module "read-cmd-shim" {
  /** The path, relative to the shim, that one of npm's shims runs. It throws for any other file. */
  export function sync(path: string): string;
}
