/** Whether this is Linux inside Windows. */
export const inWsl = (): boolean => process.platform === "linux" && Boolean(process.env.WSL_DISTRO_NAME);
