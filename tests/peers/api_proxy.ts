import { setTimeout as sleep } from "node:timers/promises";
import { pythonWith } from "./python.ts";

export const API_KEY = "key-for-this-test";

/** Comfy's own `comfy-api-proxy` in front of a ComfyUI, asking for `API_KEY`. */
export async function startApiProxy(comfyUrl: string): Promise<AsyncDisposable & { url: string; key: string }> {
  const python = await pythonWith(["comfy-api-proxy==0.1.6"]);
  const port = freePort();
  const options = ["--comfyui", comfyUrl, "--port", String(port), "--token", API_KEY];
  const child = new Deno.Command(python, {
    args: ["-c", "from comfy_api_proxy.cli import main; main()", "run", ...options],
    stdout: "null",
    // It prints a traceback for each connection that a test cuts.
    stderr: "null",
  }).spawn();
  let exited = false;
  const exit = child.status.then(() => void (exited = true));

  const url = `http://127.0.0.1:${port}`;
  while (!await fetch(`${url}/api/v2/health`).then((response) => response.text(), () => "")) {
    if (exited) throw new Error(`comfy-api-proxy stopped before it answered. Run it with ${python} to see why.`);
    await sleep(50);
  }
  return {
    url,
    key: API_KEY,
    [Symbol.asyncDispose]: () => {
      if (!exited) child.kill("SIGKILL");
      return exit;
    },
  };
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}
