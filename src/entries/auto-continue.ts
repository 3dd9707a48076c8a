#!/usr/bin/env node
// The installed `auto-continue` command. `run` stands between a script and its agent, so it starts the agent with as
// little code as it can, and loads `app.cjs` while the agent starts up.
import { loadApp } from "../system/app.ts";
import type * as App from "./codex-app.ts";

const [, , command, first] = process.argv;
if (command === "run" && first !== "-h" && first !== "--help") require("./run.ts");
else void loadApp<typeof App>().runCommand();
