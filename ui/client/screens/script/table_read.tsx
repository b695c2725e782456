import { Speech, Volume2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PerformanceView } from "../../../../core/commands/performance/performance_view.ts";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import type { Voice } from "../../../../media/speech/voices.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Notices } from "../../parts/notices.tsx";
import { counted } from "../../parts/wording.ts";
import { ask, call, mediaUrl, type Result } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { useQuery } from "../../studio/use_query.ts";

interface Props {
  scene: LinedScene;
  performance: PerformanceView;
}

const SCOPES = [{ value: "scene", label: "This Scene" }, { value: "film", label: "The whole film" }] as const;

/** The Performance pane's way to a table read, which shows its progress while there is one. */
export function TableReadButton(props: Props): VNode {
  const { data: desk } = useQuery("get_table_read", { scene: props.scene.id }, { also: ["queue", "app"] });
  const [isOpen, setOpen] = useState(false);
  if (desk?.job) {
    const { id, step = 0, steps } = desk.job;
    return (
      <>
        <span class="badge" role="status">
          {steps ? `Reading: ${step} of ${counted(steps, "Line")}` : "Waiting to read"}
        </span>
        <Button
          look="quiet"
          icon={X}
          title="Stop the table read"
          onClick={() => call("control_queue", { action: "cancel", job_ids: [id] })}
        />
      </>
    );
  }
  return (
    <>
      <Button
        look={desk?.behind ? "primary" : "quiet"}
        icon={Speech}
        title="Have local voices speak the dialogue"
        onClick={() => setOpen(true)}
      >
        {desk?.behind ? "Read again…" : "Table read…"}
      </Button>
      {isOpen && desk && <TableReadDialog {...props} desk={desk} onClose={() => setOpen(false)} />}
    </>
  );
}

function TableReadDialog(
  { scene, performance, desk, onClose }: Props & { desk: Result<"get_table_read">; onClose: () => void },
): VNode {
  const chosen = useDraft<Record<string, Voice>>(`table read voices ${scene.id}`, {});
  const [scope, setScope] = useState<"scene" | "film">("scene");
  const [replace, setReplace] = useState(false);
  const audio = useMemo(() => new Audio(), []);
  useEffect(() => () => audio.pause(), []);
  const voices = desk.cast.flatMap(({ id, voice }) =>
    (chosen.value[id] ?? voice) === voice ? [] : { character: id, voice: chosen.value[id] }
  );
  const guessed = desk.cast.filter(({ id, guess }) => guess && !chosen.value[id]).map(({ name }) => name);
  const order = { voices, ...(scope === "scene" && { scenes: [scene.id], replace }) };
  const { data: plan } = useQuery("table_read", { ...order, dry_run: true });
  async function audition(voice: Voice, text: string): Promise<void> {
    audio.src = mediaUrl((await ask("audition_voice", { voice, text })).id);
    await audio.play();
  }
  return (
    <Dialog
      title="Table read"
      onClose={onClose}
      drafts={[chosen]}
      confirm={{
        label: plan?.lines ? `Read ${counted(plan.lines, "Line")}` : "Read",
        disabled: desk.missing !== undefined || !plan?.lines,
        run: () => call("table_read", order),
      }}
    >
      <p class="dim">Voices on this machine speak the dialogue, so that you can hear and time it before any render.</p>
      {desk.cast.map(({ id, name, voice, line }) => (
        <div key={id} class="row table-voice">
          <Choice
            label={name}
            value={chosen.value[id] ?? voice}
            options={desk.voices}
            onChange={(voice) => chosen.set({ ...chosen.value, [id]: voice })}
          />
          <Button
            icon={Volume2}
            title={`Hear ${name}`}
            disabled={desk.missing !== undefined}
            onClick={() => audition(chosen.value[id] ?? voice, line)}
          />
        </div>
      ))}
      {guessed.length > 0 && <p class="dim">Check the voice of {guessed.join(", ")}, whose gender is not known.</p>}
      <Choice label="Read" value={scope} options={SCOPES} onChange={setScope} />
      {scope === "scene" && performance.recordings.some(({ table_read }) => !table_read) && (
        <Toggle label="Replace the real recording" on={replace} onChange={setReplace} />
      )}
      <Notices refusals={desk.missing && [desk.missing]} warnings={plan?.warnings} />
      {plan?.note && <p class="dim">{plan.note.text}</p>}
    </Dialog>
  );
}
