#!/usr/bin/env node
// The `second-unit` command of the npm package.

import process from "node:process";
import { runDeno } from "./run_deno.js";

runDeno("main.ts", process.argv.slice(2));
