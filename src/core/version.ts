/** Whether one `major.minor.patch` version comes before another. */
export const isOlder = (version: string, other: string): boolean =>
  version.localeCompare(other, "en", { numeric: true }) < 0;
