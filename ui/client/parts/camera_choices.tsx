import type { VNode } from "preact";
import type { SetupView } from "../../../core/commands/coverage/coverage_view.ts";
import type { Camera } from "../../../core/model/setup.ts";
import { call } from "../studio/api.ts";
import { Choice } from "./choice.tsx";
import { SIZE_WORDS } from "./shot_sizes.ts";

const NAMES = { size: "Size", looks: "Eyeline", height: "Height", movement: "Movement" } as const;

const WORDS: { readonly [Field in keyof Camera]-?: Readonly<Record<NonNullable<Camera[Field]>, string>> } = {
  size: SIZE_WORDS,
  looks: { left: "Looks left", right: "Looks right" },
  height: { low: "Low", eye: "Eye level", high: "High", overhead: "Overhead" },
  movement: {
    static: "Static",
    push_in: "Push in",
    pull_out: "Pull out",
    pan_left: "Pan left",
    pan_right: "Pan right",
    tilt_up: "Tilt up",
    tilt_down: "Tilt down",
    track: "Track",
    arc: "Arc",
    handheld: "Handheld",
  },
};

/** One of a Setup's camera fields. `inRow` is for a table, where the column says which. */
export function CameraChoice(
  { setup, field, inRow }: { setup: SetupView; field: keyof Camera; inRow?: string },
): VNode {
  return (
    <Choice
      label={inRow ? `${NAMES[field]} of ${inRow}` : NAMES[field]}
      hideLabel={inRow !== undefined}
      value={setup[field] ?? ""}
      options={[
        { value: "", label: "Not set" },
        ...Object.entries(WORDS[field]).map(([value, label]) => ({ value, label })),
      ]}
      onChange={(value) => call("update_setup", { setup: setup.id, [field]: value || null })}
    />
  );
}

/** A Setup in a few words: "Close · Looks left · Push in". Its place is named only where that is not `home`. */
export function cameraWords({ size, looks, movement, framing, location }: SetupView, home?: string): string {
  const moves = movement && movement !== "static" && WORDS.movement[movement];
  const elsewhere = home !== undefined && location !== home && location;
  return [size && WORDS.size[size], looks && WORDS.looks[looks], moves, elsewhere, framing].filter(Boolean).join(" · ");
}
