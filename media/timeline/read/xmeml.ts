import type { XmlElement } from "@rgrove/parse-xml";
import { anywhereIn, inside } from "./elements.ts";
import type { ReadTimeline, UsedClip } from "./used_clip.ts";

/** A file or a nested sequence is described once, and is an empty element with the same id wherever else it is used. */
export function readXmeml(root: XmlElement): ReadTimeline[] {
  const described = (name: string): Map<string, XmlElement> =>
    new Map(anywhereIn(root, name).filter((each) => inside(each).length > 0).map((each) => [each.attributes.id, each]));
  const [files, sequences] = [described("file"), described("sequence")];
  const whole = (each: XmlElement, known: Map<string, XmlElement>): XmlElement =>
    inside(each).length > 0 ? each : known.get(each.attributes.id) ?? each;
  const nested = new Set<XmlElement>();

  function shownIn(sequence: XmlElement, seen: Set<XmlElement>): UsedClip[] {
    if (seen.has(sequence)) return [];
    seen.add(sequence);
    const tracks = inside(inside(inside(sequence, "media"), "video"), "track").filter(isEnabled);
    return inside(tracks, "clipitem").filter(isEnabled).flatMap((clip) => {
      const inner = inside(clip, "sequence").map((each) => whole(each, sequences));
      for (const each of inner) nested.add(each);
      if (inner.length > 0) return inner.flatMap((each) => shownIn(each, seen));
      const file = inside(clip, "file").map((each) => whole(each, files));
      return { name: textOf([clip], "name"), file: textOf(file, "pathurl") ?? textOf(file, "name") };
    });
  }

  const outer = [...new Set(anywhereIn(root, "sequence", true).map((each) => whole(each, sequences)))];
  return outer.map((sequence) => ({ sequence, clips: shownIn(sequence, new Set()) }))
    .filter(({ sequence }) => !nested.has(sequence))
    .map(({ sequence, clips }) => ({ name: textOf([sequence], "name") ?? "", clips }));
}

function isEnabled(item: XmlElement): boolean {
  return textOf([item], "enabled")?.toUpperCase() !== "FALSE";
}

function textOf(parents: readonly XmlElement[], name: string): string | undefined {
  return inside(parents, name).at(0)?.text.trim() || undefined;
}
