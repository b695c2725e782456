// Fails on an import that runs against the layers, or on a cycle. Type-only and dynamic imports count.

import { globSync } from "node:fs";
import { join, posix } from "node:path";
import { PACKAGE_ROOT } from "../app/install/package_root.ts";
import { backwardImports, importCycles, SOURCE_PARTS } from "./import_rules.ts";

const patterns = SOURCE_PARTS.map((part) => part.endsWith("/") ? `${part}**/*.{ts,tsx}` : part);
const files = globSync(patterns, { cwd: PACKAGE_ROOT }).map((file) => file.replaceAll("\\", "/"));
const graph = new Map(files.map((file) => {
  const specifiers = Deno.readTextFileSync(join(PACKAGE_ROOT, file)).matchAll(
    /(?:from|import)\s*\(?\s*"(\.[^"]*\.tsx?)"/g,
  );
  return [file, [...specifiers].map(([, specifier]) => posix.join(posix.dirname(file), specifier))];
}));

const faults = [...backwardImports(graph), ...importCycles(graph)];
console.log(faults.join("\n") || `Imports run one way in ${files.length} files.`);
Deno.exit(faults.length > 0 ? 1 : 0);
