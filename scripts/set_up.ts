// Installs the system programs that the demo or the tests need. The product itself never installs anything.

import { fail } from "./fail.ts";
import { CHROMIUM, ESPEAK, FFMPEG, findProgram, type PackageManager, XMLLINT } from "./system_tools.ts";

const INSTALL: Record<PackageManager, (packages: string[]) => string[][]> = {
  "apt-get": (packages) => [asRoot("apt-get", "update", "-qq"), asRoot("apt-get", "install", "-y", "-qq", ...packages)],
  dnf: (packages) => [asRoot("dnf", "install", "-y", ...packages)],
  pacman: (packages) => [asRoot("pacman", "-S", "--noconfirm", "--needed", ...packages)],
  brew: (packages) => [["brew", "install", ...packages]],
  winget: (packages) => packages.map((id) => ["winget", "install", "--exact", "--id", id]),
};

const needed = Deno.args[0] === "test" ? [FFMPEG, CHROMIUM, XMLLINT, ESPEAK] : [FFMPEG];
const missing = needed.filter((tool) => !findProgram(...tool.programs));
if (missing.length > 0) await install();

async function install(): Promise<void> {
  const names = missing.map((tool) => tool.name).join(", ");
  const manager = (Object.keys(INSTALL) as PackageManager[]).find((name) => findProgram(name));
  if (!manager) fail(`${names}: not found, and neither is a package manager. Install by hand, then run this again.`);
  const commands = INSTALL[manager](missing.flatMap((tool) => tool.packages[manager] ?? []));
  console.error(`${names}: not found. Installing with:\n${commands.map((words) => `  ${words.join(" ")}`).join("\n")}`);
  if (Deno.stdin.isTerminal() && !confirm("Go ahead?")) fail("Nothing was installed.");

  for (const [program, ...args] of commands) {
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    const { success } = await new Deno.Command(program, { args, env }).spawn().status;
    if (!success) fail(`\`${program} ${args.join(" ")}\` failed. Install ${names} by hand, then run this again.`);
  }
  const unseen = missing.find((tool) => !findProgram(...tool.programs));
  if (unseen) {
    fail(`${unseen.name} is still not on the PATH. Open a new terminal or install it by hand, then run this again.`);
  }
}

function asRoot(...command: string[]): string[] {
  return Deno.uid() === 0 || !findProgram("sudo") ? command : ["sudo", ...command];
}
