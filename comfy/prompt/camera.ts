import type { CameraMovement, Side } from "../../core/model/setup.ts";
import type { Brief } from "../../core/film/coverage/brief.ts";
import { sentence } from "./wording.ts";

const MOVEMENTS: Readonly<Record<CameraMovement, string>> = {
  static: "The camera is static.",
  push_in: "The camera pushes in at slow speed.",
  pull_out: "The camera pulls out at slow speed.",
  pan_left: "The camera pans left.",
  pan_right: "The camera pans right.",
  tilt_up: "The camera tilts up.",
  tilt_down: "The camera tilts down.",
  track: "The camera tracks with the action.",
  arc: "The camera arcs around the action at slow speed.",
  handheld: "The camera is handheld, and shakes with small amplitude.",
};

const OPPOSITE: Readonly<Record<Side, Side>> = { left: "right", right: "left" };

export function cameraMovement({ camera: { movement } }: Brief): string {
  return movement ? MOVEMENTS[movement] : "";
}

/** Someone who looks one way stands to the other side, with room in front of them. `names` are those in frame. */
export function eyeline({ camera: { looks, size }, beats }: Brief, [first, second, third]: readonly string[]): string {
  if (!looks || !first || size === "insert") return "";
  const isTalking = beats.some((beat) => beat.kind === "speech" && beat.delivery !== "voice_over");
  if (size === "extreme_wide" || third || (!second && (size === "wide" || !isTalking))) {
    return sentence(`${first} faces the ${looks} of the frame`);
  }
  return sentence(
    second
      ? `${first} is on the ${OPPOSITE[looks]} of the frame and faces ${looks}, towards ${second}`
      : `${first} is a little ${
        OPPOSITE[looks]
      } of centre and looks towards the ${looks} of the frame, past the camera`,
  );
}
