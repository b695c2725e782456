// `deno task smoke PROGRAM [ARGUMENT…]` tries that command, such as a binary. With none, the checkout is tried.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { FROM_CHECKOUT } from "../support/studio_process.ts";
import { smokeTest } from "./smoke.ts";

const [program, ...words] = Deno.args.length > 0 ? Deno.args : FROM_CHECKOUT;
const command = [existsSync(program) ? resolve(program) : program, ...words];

Deno.test(`${Deno.args.join(" ") || "the checkout"} passes the smoke test`, (t) => smokeTest(t, { command }));
