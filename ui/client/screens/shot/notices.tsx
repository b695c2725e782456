import { OctagonX, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import type { DeskShot } from "../../../../core/commands/window/shot_desk.ts";
import type { Notice } from "../../../../core/film/coverage/notice.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { withLinesQuoted } from "../../parts/line_words.ts";
import { plainWords } from "../../parts/plain_words.ts";
import { call, type CommandName } from "../../studio/api.ts";

export interface NoticesProps {
  scene: LinedScene;
  shot: DeskShot;
  onReconcile: () => void;
}

/** What a fix's button says: by its tool where that is enough, else by the Notice's code. */
const FIX_LABELS: Readonly<Record<string, string>> = {
  split_shot: "Split the Shot",
  lock_reference_set: "Lock it",
  generate_tile: "Generate a picture",
  generate_keyframe: "Generate it again",
  update_scene: "Restore the Scene",
  update_performance: "Turn the Performance off",
  no_length: "Give it a length",
  too_long: "Set it to the limit",
  speech_too_long: "Fit it to its Lines",
  broken_tag: "Remove the tags",
  angle_unlocked: "Use that angle",
  left_out: "Keep only what is sent",
  videos_too_long: "Keep the first",
  too_many_slots: "Reset the slots",
  subject_not_sent: "Reset the pictures",
  rehearsal_input: "Reset the slots",
};

/** Why the Shot cannot be queued and what may spoil it, each with its fix. */
export function Notices(props: NoticesProps): VNode | null {
  const { scene, shot: { refusals, warnings } } = props;
  if (refusals.length + warnings.length === 0) return null;
  return (
    <ul class="notices" aria-label="Refusals and warnings">
      {[...refusals, ...warnings].map((notice, index) => {
        const blocks = index < refusals.length;
        const Icon = blocks ? OctagonX : TriangleAlert;
        return (
          <li key={notice.message} class={blocks ? "row bad" : "row warn"}>
            <Icon role="img" aria-label={blocks ? "Refusal" : "Warning"} />
            <span class="grow">{plainWords(withLinesQuoted(notice.message, scene.lines))}</span>
            <FixButton {...props} notice={notice} />
          </li>
        );
      })}
    </ul>
  );
}

/** A fix that is ready to call is a button. One that needs something from the filmmaker leads to where it is given. */
function FixButton({ scene, notice: { code, fix }, onReconcile }: NoticesProps & { notice: Notice }): VNode | null {
  const link = (href: string, label: string): VNode => <a class="button" href={href}>{label}</a>;
  switch (fix.tool) {
    case "reconcile_prompt":
      return <Button onClick={onReconcile}>Reconcile</Button>;
    case "wait_for_jobs":
      return link("/queue", "See the queue");
    case "import_performance":
      return link(addressOf.script(scene.number), "Add a Performance");
    case "import_voice_clip":
      return link(`/references/${fix.arguments.owner}`, "Add a voice");
    case "update_lines":
      return link(
        addressOf.script(scene.number, (fix.arguments.lines as { line: string }[])[0].line),
        "Go to the Line",
      );
  }
  if (Object.values(fix.arguments).some((value) => typeof value === "string" && /^‹.*›$/.test(value))) return null;
  return (
    <Button onClick={() => call(fix.tool as CommandName, fix.arguments)}>
      {FIX_LABELS[fix.tool] ?? FIX_LABELS[code] ?? "Fix it"}
    </Button>
  );
}
