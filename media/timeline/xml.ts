/** XML is put together as text: a feature's timelines hold some 100,000 elements, too many to build as a DOM in time. */
export interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly content: Content;
}

type Attributes = Readonly<Record<string, string | number | undefined>>;
type Content = string | number | readonly Element[];

/** XML 1.0 has no way to write most control characters or half a surrogate pair, even escaped. */
const UNWRITABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;
const PLAIN = /^[\w .:/-]*$/;
const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
  "\n": "&#10;",
  "\r": "&#13;",
};

export function element(name: string, content: Content = [], attributes: Attributes = {}): Element {
  return { name, attributes, content };
}

export function xmlDocument(root: Element): string {
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', `<!DOCTYPE ${root.name}>`];
  write(root, "", lines);
  return lines.join("\n") + "\n";
}

function write({ name, attributes, content }: Element, indent: string, lines: string[]): void {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${escape(value)}"`;
  }
  if (typeof content !== "object") {
    lines.push(`${indent}<${tag}>${escape(content)}</${name}>`);
  } else if (content.length === 0) {
    lines.push(`${indent}<${tag}/>`);
  } else {
    lines.push(`${indent}<${tag}>`);
    for (const child of content) write(child, indent + "  ", lines);
    lines.push(`${indent}</${name}>`);
  }
}

function escape(value: string | number): string {
  if (typeof value === "number" || PLAIN.test(value)) return String(value);
  return value.replace(UNWRITABLE, "").replace(/[&<>"\t\n\r]/g, (character) => ESCAPES[character]);
}
