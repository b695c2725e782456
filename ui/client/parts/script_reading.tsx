import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reading, SceneReading } from "../../../core/film/script/reading.ts";
import type { ScreenplayFormat } from "../../../media/screenplay/read_screenplay.ts";
import type { ScreenplayElement } from "../../../media/screenplay/screenplay.ts";
import { TEXT_ENCODINGS, type TextEncoding } from "../../../media/screenplay/text_encodings.ts";
import { Refused } from "../studio/refused.ts";
import { Choice } from "./choice.tsx";
import { counted } from "./wording.ts";

export const SCRIPT_FORMATS = "Fountain, Final Draft, Fade In, PDF, Word or Markdown";

const FORMATS: Readonly<Record<ScreenplayFormat, string>> = {
  fountain: "Fountain or plain text",
  markdown: "Markdown",
  fdx: "Final Draft",
  osf: "Fade In",
  pdf: "a PDF",
  docx: "a Word document",
  highland: "Highland",
  trelby: "Trelby",
};
const KINDS = { action: "Action", title_card: "Title", shot: "Camera", transition: "Transition" };
const MOST_SPEAKERS = 12;

export interface ScriptReadingProps {
  format: ScreenplayFormat;
  reading: Reading;
  /** Not even the first Scene starts open. */
  folded?: boolean;
}

/** What a script was taken to say: who speaks, and each Scene, which opens to show its paragraphs by kind. */
export function ScriptReading({ format, reading: { scenes, speakers }, folded }: ScriptReadingProps): VNode {
  const listed = (some: Reading["speakers"]): string =>
    some.map(({ name, speeches }) => `${name} (${speeches})`).join(", ");
  return (
    <section class="script-reading stack" aria-label="How it was read">
      <p dir="auto">
        <span class="dim">Read as {FORMATS[format]}. {speakers.length > 0 ? "Speeches by: " : "Nobody speaks."}</span>
        {listed(speakers.slice(0, MOST_SPEAKERS))}
      </p>
      {speakers.length > MOST_SPEAKERS && (
        <details>
          <summary>{counted(speakers.length - MOST_SPEAKERS, "other speaker")}</summary>
          {listed(speakers.slice(MOST_SPEAKERS))}
        </details>
      )}
      <div class="read-scenes">
        {scenes.map((scene, index) => <ReadScene key={index} scene={scene} startsOpen={index === 0 && !folded} />)}
      </div>
    </section>
  );
}

function ReadScene({ scene, startsOpen }: { scene: SceneReading; startsOpen: boolean }): VNode {
  const [open, setOpen] = useState(startsOpen);
  const facts = [
    scene.location ?? "No Location",
    scene.time,
    `${scene.speeches} ${scene.speeches === 1 ? "speech" : "speeches"}`,
  ];
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="read-heading">{scene.number} {scene.heading || "Before the first heading"}</span>
        <span class="dim">{scene.omitted ? "Omitted" : facts.filter(Boolean).join(" · ")}</span>
      </summary>
      {open && <dl>{scene.elements.map((element, index) => <ReadElement key={index} element={element} />)}</dl>}
      {open && scene.unshown > 0 && <p class="dim">and {scene.unshown} more</p>}
    </details>
  );
}

function ReadElement({ element }: { element: ScreenplayElement }): VNode {
  if (element.kind !== "speech") {
    return (
      <div>
        <dt class="dim">{KINDS[element.kind]}</dt>
        <dd dir="auto">{element.text}</dd>
      </div>
    );
  }
  const marks = [element.extension, element.dual && "at the same time"].filter(Boolean).join(", ");
  return (
    <div>
      <dt>{element.cue} {marks && <span class="dim">({marks})</span>}</dt>
      <dd dir="auto">
        {element.passages.map(({ parenthetical, text }, index) => (
          <span key={index}>{parenthetical && <span class="dim">({parenthetical})</span>} {`${text} `}</span>
        ))}
      </dd>
    </div>
  );
}

export function needsEncoding(error: unknown): boolean {
  return error instanceof Refused && error.notice.code === "script_not_utf8";
}

/** For a text file that is not UTF-8. The reading below it shows whether the letters came out right. */
export function EncodingChoice(
  { value, onChange }: { value?: TextEncoding; onChange: (value?: TextEncoding) => void },
): VNode {
  return (
    <Choice<TextEncoding | "">
      label="Its text was saved as"
      value={value ?? ""}
      options={[
        { value: "", label: "UTF-8" },
        ...Object.entries(TEXT_ENCODINGS).map(([value, label]) => ({ value: value as TextEncoding, label })),
      ]}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}
