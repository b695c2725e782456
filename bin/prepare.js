// npm runs this before it packs the package.

import { ROOT, runDeno } from "./run_deno.js";
import { running } from "./runtime.js";

runDeno(running(ROOT, "scripts/prepare_package.ts"));
