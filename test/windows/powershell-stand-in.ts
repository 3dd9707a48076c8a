#!/usr/bin/env node
// Stands in for Windows PowerShell 5.1, which Wine lacks, and answers our process query. Hooks get real PowerShell 7.
import { WINDOWS_QUERY } from "../../src/system/process-list.ts";
import { wineProcessTable } from "../support/wine.ts";

if (process.argv.at(-1) === WINDOWS_QUERY) console.log(JSON.stringify(wineProcessTable()));
else process.exitCode = 1;
