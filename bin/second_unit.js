#!/usr/bin/env node
// The `second-unit` command of the npm package.

import process from "node:process";
import { ROOT, runDeno } from "./run_deno.js";
import { denoArguments } from "./runtime.js";

runDeno([...denoArguments(ROOT), ...process.argv.slice(2)]);
