import { XmlElement } from "@rgrove/parse-xml";

/** The elements directly inside these, of one name or of any. */
export function inside(parents: XmlElement | readonly XmlElement[], name?: string): XmlElement[] {
  return [parents].flat().flatMap(({ children }) => children)
    .filter((node): node is XmlElement => node instanceof XmlElement && (!name || node.name === name));
}

/** The elements of a name at any depth. `stopAtEach` leaves out those that lie within another of them. */
export function anywhereIn(parent: XmlElement, name: string, stopAtEach = false): XmlElement[] {
  return inside(parent).flatMap((child) => {
    if (child.name !== name) return anywhereIn(child, name, stopAtEach);
    return stopAtEach ? [child] : [child, ...anywhereIn(child, name)];
  });
}
