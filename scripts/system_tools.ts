import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export type PackageManager = "apt-get" | "dnf" | "pacman" | "brew" | "winget";

export interface SystemTool {
  name: string;
  /** Names on the PATH or absolute paths; any one will do. */
  programs: string[];
  packages: Partial<Record<PackageManager, string>>;
}

export const FFMPEG: SystemTool = {
  name: "ffmpeg",
  programs: ["ffmpeg"],
  packages: { "apt-get": "ffmpeg", dnf: "ffmpeg", pacman: "ffmpeg", brew: "ffmpeg", winget: "Gyan.FFmpeg" },
};

export const CHROMIUM: SystemTool = {
  name: "Chromium",
  programs: [
    // The tests take two fifths less time on the build that has no browser around the page.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
  packages: {
    "apt-get": "chromium-headless-shell",
    dnf: "chromium",
    pacman: "chromium",
    brew: "google-chrome",
    winget: "Google.Chrome",
  },
};

export const XMLLINT: SystemTool = {
  name: "xmllint",
  programs: ["xmllint"],
  packages: { "apt-get": "libxml2-utils", dnf: "libxml2", pacman: "libxml2", brew: "libxml2" },
};

export const ESPEAK: SystemTool = {
  name: "espeak-ng",
  programs: ["espeak-ng"],
  packages: {
    "apt-get": "espeak-ng",
    dnf: "espeak-ng",
    pacman: "espeak-ng",
    brew: "espeak-ng",
    winget: "eSpeak-NG.eSpeak-NG",
  },
};

/** The path of the first of these programs that is installed. */
export function findProgram(...programs: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const extension = Deno.build.os === "windows" ? ".exe" : "";
  return programs
    .flatMap((program) =>
      /[\\/]/.test(program) ? [program] : folders.map((folder) => join(folder, program + extension))
    )
    .find((path) => existsSync(path));
}
