import { runCommandLine } from "./app/cli/program.ts";

Deno.exit(await runCommandLine(Deno.args));
