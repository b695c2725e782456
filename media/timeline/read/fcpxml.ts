import type { XmlElement } from "@rgrove/parse-xml";
import { anywhereIn, inside } from "./elements.ts";
import type { ReadTimeline, UsedClip } from "./used_clip.ts";

export function readFcpxml(root: XmlElement): ReadTimeline[] {
  const resources = new Map(inside(inside(root, "resources")).map((each) => [each.attributes.id, each]));

  /** What hangs from a clip is on a lane of its own, and is shown whether or not that clip is. */
  function shownIn(item: XmlElement, seen: Set<XmlElement>): UsedClip[] {
    const { ref, name, enabled, srcEnable } = item.attributes;
    const resource = resources.get(ref);
    const isOff = enabled === "0" || srcEnable === "audio" || item.name === "audio";
    // An audition plays its first clip. The rest are alternatives.
    const parts = item.name === "audition" ? inside(item).slice(0, 1) : inside(item);
    const within = parts.filter((part) => !isOff || part.attributes.lane).flatMap((part) => shownIn(part, seen));
    if (isOff || !resource) return within;
    if (resource.name === "media") return [...compound(item, resource, seen), ...within];
    if (resource.name !== "asset" || resource.attributes.hasVideo !== "1") return within;
    const original = inside(resource, "media-rep").find(({ attributes }) => attributes.kind !== "proxy-media");
    return [{ name: name ?? resource.attributes.name, file: (original ?? resource).attributes.src }, ...within];
  }

  /** A multicam clip shows only the angles that it has chosen for picture. */
  function compound(item: XmlElement, media: XmlElement, seen: Set<XmlElement>): UsedClip[] {
    const chosen = inside(item, "mc-source").filter(({ attributes }) => /all|video/.test(attributes.srcEnable ?? "all"))
      .map(({ attributes }) => attributes.angleID);
    const angles = inside(inside(media, "multicam"), "mc-angle").filter((angle) =>
      chosen.includes(angle.attributes.angleID)
    );
    return [...inside(media, "sequence"), ...angles].flatMap((part) =>
      seen.has(part) ? [] : shownIn(part, seen.add(part))
    );
  }

  return anywhereIn(root, "project").map((project) => ({
    name: project.attributes.name ?? "",
    clips: shownIn(project, new Set()),
  }));
}
