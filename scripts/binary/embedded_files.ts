const NPM_FOLDER = /^\.deno_compile_node_modules\/[^/]+\//;

/**
 * The leaves of the tree that `deno compile` prints, as paths. A folder that is embedded whole ends in `/*`, and what
 * comes from npm starts with `npm:`.
 */
export function embeddedFiles(report: string): string[] {
  const trail: string[] = [];
  return [...report.matchAll(/^([│ ]*)[├└]─([─┬]) (.+) \([^()]*\)\r?$/gm)].flatMap(([, indent, joint, name]) => {
    trail.splice(indent.length / 2, Infinity, name.replaceAll("\\", "/"));
    return joint === "┬" ? [] : trail.join("/").replace(NPM_FOLDER, "npm:");
  });
}
