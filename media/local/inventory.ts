import { type ModelFile, type PackName, PACKS, partsOf } from "./catalogue.ts";
import { type ModelFolder, sizeOf } from "./model_folder.ts";

export interface PackState {
  name: PackName;
  title: string;
  purpose: string;
  installed: boolean;
  parts: { name: string; licence: string; bytes: number }[];
}

export function packState(folder: ModelFolder, name: PackName): PackState {
  const { title, purpose } = PACKS[name];
  const parts = partsOf([name]).map(({ name, licence, files }) => {
    return { name, licence, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  });
  return { name, title, purpose, installed: folder.has(name), parts };
}

export function filesOf(packs: readonly PackName[]): ModelFile[] {
  return partsOf(packs).flatMap(({ files }) => files);
}

/** How much of these files has still to come. */
export function bytesToFetch(folder: ModelFolder, files: readonly ModelFile[]): number {
  const lacking = files.filter((file) => !folder.holds(file));
  return lacking.reduce((sum, file) => sum + Math.max(1, file.bytes - sizeOf(`${folder.pathOf(file)}.part`)), 0);
}
