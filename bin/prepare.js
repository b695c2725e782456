// npm runs this before it packs the package.

import { runDeno } from "./run_deno.js";

runDeno("scripts/prepare_package.ts", []);
