// A real browser from this machine, with none of its own network traffic.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** `CHROMIUM` if it is set, else the first Chromium on PATH, else undefined. */
export const chromiumPath =
  process.env.CHROMIUM ||
  process.env.PATH.split(delimiter)
    .flatMap((dir) => NAMES.map((name) => join(dir, name)))
    .find(existsSync);

export const launchBrowser = () =>
  chromium.launch({ executablePath: chromiumPath, args: ["--disable-quic", "--disable-gpu"] });
