// Holds a real ComfyUI to the contract that the rehearsal host keeps, and has it validate every built-in graph.
// Each graph is withdrawn before it starts, so no model is loaded, and empty files under the models' names will do.
// So the sampler's `progress` messages and the failures of guides are not checked, and follow ComfyUI's source.
// Small files are left in the server's input/ and output/, under second_unit_contract/ and the studio's own subfolder.
import { join } from "node:path";
import { PACKAGE_ROOT } from "../app/install/package_root.ts";
import { hostAddress } from "../core/studio/host_address.ts";
import { fail } from "./fail.ts";

const TESTS = join(PACKAGE_ROOT, "tests", "comfy");

async function ask<Reply>(url: string): Promise<Reply> {
  try {
    return await (await fetch(url, { signal: AbortSignal.timeout(10_000) })).json();
  } catch (error) {
    fail(`${url} did not answer as ComfyUI does (${(error as Error).message}). Start ComfyUI, or correct COMFY_URL.`);
  }
}

function namedServer(): string {
  const named = Deno.env.get("COMFY_URL");
  if (!named) fail("Name a ComfyUI server in COMFY_URL: COMFY_URL=http://127.0.0.1:8188 deno task test:comfy");
  try {
    return hostAddress(named);
  } catch (error) {
    fail((error as Error).message);
  }
}

const url = namedServer();
const { system } = await ask<{ system?: { comfyui_version?: string } }>(`${url}/system_stats`);
const { exec_info } = await ask<{ exec_info?: { queue_remaining: number } }>(`${url}/prompt`);
if (exec_info?.queue_remaining) fail(`${url} has work in its queue. These tests need it idle: run them when it is.`);
console.log(`Testing ComfyUI ${system?.comfyui_version ?? "of unknown version"} at ${url}`);

const files = [...Deno.readDirSync(TESTS)].map(({ name }) => name).filter((name) =>
  /^contract_.*_test\.ts$/.test(name)
);
const tests = new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--no-check", ...files.sort().map((name) => join(TESTS, name))],
  env: { SECOND_UNIT_CONTRACT_URL: url },
});
Deno.exit((await tests.spawn().status).code);
