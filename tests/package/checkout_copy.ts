import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, type ProcessOptions, runCli } from "../support/studio_process.ts";

/** The output of a program that has to succeed. */
export async function outputOf([program, ...args]: string[], options: ProcessOptions = {}): Promise<string> {
  const { code, stdout, stderr } = await runCli(args, { ...options, command: [program] });
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} gave ${code}: ${stderr}`);
  return stdout;
}

/** The checkout as a fresh clone would be, but with the changes that are not committed yet. */
export async function copyCheckout(folder: string): Promise<string> {
  const listed = await outputOf(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: CHECKOUT,
  });
  for (const file of listed.split("\0").filter((file) => file && existsSync(join(CHECKOUT, file)))) {
    cpSync(join(CHECKOUT, file), join(folder, file));
  }
  return folder;
}
