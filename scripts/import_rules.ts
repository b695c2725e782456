/** Each file's imports within the project, as paths from its root with forward slashes. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

/** A file may import from its own part and from a part in a later row. Parts in one row know nothing of each other. */
const LAYERS = [
  ["main.ts"],
  ["app/"],
  ["mcp/", "ui/", "comfy/"],
  ["core/commands/"],
  ["core/studio/"],
  ["core/export/"],
  ["core/render/"],
  ["core/film/", "core/store/"],
  ["core/model/"],
  ["media/"],
  ["notices/"],
];

export const SOURCE_PARTS: readonly string[] = LAYERS.flat();

export function backwardImports(graph: ImportGraph): string[] {
  const partOf = (file: string): string | undefined => SOURCE_PARTS.find((part) => file.startsWith(part));
  const layerOf = (file: string): number => LAYERS.findIndex((parts) => parts.includes(partOf(file) ?? ""));
  return [...graph].flatMap(([file, imports]) =>
    imports.filter((target) => partOf(target) !== partOf(file) && layerOf(target) <= layerOf(file))
      .map((target) => `${file} may not import ${target}`)
  );
}

export function importCycles(graph: ImportGraph): string[] {
  const cycles: string[] = [];
  const finished = new Set<string>();
  function visit(file: string, trail: readonly string[]): void {
    if (trail.includes(file)) cycles.push(`cycle: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`);
    if (trail.includes(file) || finished.has(file)) return;
    for (const target of graph.get(file) ?? []) visit(target, [...trail, file]);
    finished.add(file);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}
