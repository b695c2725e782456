import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";

let drafts = 0;

/** Imports a draft, saved under a new name. */
export async function importDraft(studio: TestStudio, file: string | Uint8Array, args: object = {}): Promise<Json> {
  return await studio.call("import_script", { path: await studio.folder.write(`draft-${++drafts}`, file), ...args });
}

export async function linesOf(studio: TestStudio, scene = "1"): Promise<Json[]> {
  return (await studio.call("get_script", { scene })).lines;
}

/** One field of each item, or several as a row. */
export function column(items: readonly Json[], ...fields: string[]): Json[] {
  return items.map((item) => fields.length === 1 ? item[fields[0]] : fields.map((field) => item[field]));
}

export async function sceneColumn(studio: TestStudio, ...fields: string[]): Promise<Json[]> {
  return column((await studio.call("get_script")).scenes, ...fields);
}

export async function entityNames(studio: TestStudio, kind: string): Promise<string[]> {
  return column((await studio.call("list_entities", { kind })).entities, "name");
}
