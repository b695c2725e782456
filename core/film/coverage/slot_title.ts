import { isId } from "../../model/ids.ts";

/** A slot's name for a person. A Panel, a loose Keyframe and whatever has been deleted have no name but their id. */
export function slotTitle(name: string): string {
  if (isId("panel", name)) return "Panel";
  if (isId("keyframe", name)) return "Keyframe";
  return ["character", "prop", "take"].some((kind) => isId(kind, name)) ? "something deleted" : name;
}
