/** The systems that a binary is built for, each with the native npm packages that it has to carry. */
export const TARGETS: Readonly<Record<string, readonly string[]>> = {
  "x86_64-unknown-linux-gnu": ["@libsql/linux-x64-gnu", "@img/sharp-linux-x64", "@img/sharp-libvips-linux-x64"],
  "aarch64-unknown-linux-gnu": ["@libsql/linux-arm64-gnu", "@img/sharp-linux-arm64", "@img/sharp-libvips-linux-arm64"],
  "x86_64-apple-darwin": ["@libsql/darwin-x64", "@img/sharp-darwin-x64", "@img/sharp-libvips-darwin-x64"],
  "aarch64-apple-darwin": ["@libsql/darwin-arm64", "@img/sharp-darwin-arm64", "@img/sharp-libvips-darwin-arm64"],
  "x86_64-pc-windows-msvc": ["@libsql/win32-x64-msvc", "@img/sharp-win32-x64"],
};

/** `second-unit` for this machine when no target is named, else `second-unit-TARGET`. */
export function binaryName(target?: string): string {
  const extension = (target ?? Deno.build.target).includes("windows") ? ".exe" : "";
  return `second-unit${target ? `-${target}` : ""}${extension}`;
}
