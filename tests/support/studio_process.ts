import { join } from "node:path";
import { readToken } from "../../app/token.ts";
import { connectClient } from "./mcp_client.ts";

export const CHECKOUT = join(import.meta.dirname!, "..", "..");

/** The command that runs `second-unit` from this checkout. */
export const FROM_CHECKOUT = [Deno.execPath(), "run", "-A", "--no-check", join(CHECKOUT, "main.ts")];

export interface ProcessOptions {
  command?: readonly string[];
  env?: Record<string, string>;
  cwd?: string;
}

export function commandFor(args: readonly string[], { command = FROM_CHECKOUT, env, cwd }: ProcessOptions = {}) {
  const options = { args: [...command.slice(1), ...args], env: { NO_COLOR: "1", ...env }, cwd };
  return new Deno.Command(command[0], { ...options, stdin: "null", stdout: "piped", stderr: "piped" });
}

/** Runs `second-unit` to its end. */
export async function runCli(args: readonly string[], options: ProcessOptions = {}) {
  const { code, stdout, stderr } = await commandFor(args, options).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** A real `second-unit serve` process with a connected client. Disposing kills it. */
export async function startProcess(configFolder: string, args: readonly string[] = [], options: ProcessOptions = {}) {
  const child = commandFor(["serve", "--config-dir", configFolder, "--port", "0", ...args], options).spawn();
  const output = { stdout: "", stderr: "" };
  const listening = Promise.withResolvers<string>();
  const ended = Promise.all((["stdout", "stderr"] as const).map(async (stream) => {
    for await (const text of child[stream].pipeThrough(new TextDecoderStream())) {
      output[stream] += text;
      const url = output.stdout.match(/^MCP listening on (\S+)\n/m)?.[1];
      if (url) listening.resolve(url);
    }
  })).then(() => child.status);
  ended.then(() => listening.reject(new Error(`serve ended before it listened: ${output.stderr}`)));

  /** Sends a signal and waits for the end. */
  async function kill(signal: Deno.Signal = "SIGKILL") {
    try {
      child.kill(signal);
    } catch {
      // It had already ended.
    }
    return await ended;
  }

  const url = await listening.promise;
  const token = readToken(configFolder);
  const client = await connectClient(url, token);
  return {
    ...client,
    url,
    token,
    pid: child.pid,
    output,
    kill,
    async [Symbol.asyncDispose]() {
      await kill();
      await client.client.close();
    },
  };
}
