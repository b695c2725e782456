import { Link2 } from "lucide-preact";
import type { VNode } from "preact";
import type { ShotListRow } from "../../../../core/commands/coverage/shot_list_view.ts";
import type { Shown } from "../../../../notices/worded.ts";
import { addressOf } from "../../parts/addresses.ts";
import { CameraChoice } from "../../parts/camera_choices.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Notices } from "../../parts/notices.tsx";
import { priceWords, THE_FLOOR } from "../../parts/price.ts";
import { counted, duration } from "../../parts/wording.ts";
import { useQuery } from "../../studio/use_query.ts";

const COLUMNS = ["Shot", "In frame", "Size", "Eyeline", "Movement", "Length"];

/** A Scene as it will be shot, to be read and corrected before anything is spent on it. */
export function ShotListDialog({ scene, onClose }: { scene: string; onClose: () => void }): VNode {
  const { data: list, error } = useQuery("get_shot_list", { scene });
  return (
    <Dialog wide title={`Shot list of Scene ${scene}`} onClose={onClose}>
      <p role="status" title={THE_FLOOR}>
        {error?.notice.text}
        {list && counted(list.shots.length, "Shot")}
        {list?.cost && `. One Take of each that the Cut plays costs ${priceWords(list.cost)}.`}
        {list?.cost_with_spares && ` With the spare Shots it is ${priceWords(list.cost_with_spares)}.`}
      </p>
      <table class="shot-list">
        <thead>
          <tr>{COLUMNS.map((name) => <th key={name} scope="col" class="caption">{name}</th>)}</tr>
        </thead>
        {list?.shots.map((shot) => <Row key={shot.id} shot={shot} />)}
      </table>
    </Dialog>
  );
}

function Row({ shot }: { shot: Shown<ShotListRow> }): VNode {
  const { setup, label } = shot;
  const shown = setup.subjects.filter((name) => !shot.out_of_frame?.includes(name));
  return (
    <tbody>
      <tr>
        <th scope="row" rowSpan={2}>
          <a class="mono" href={addressOf.shot(label)}>{label}</a>
          {shot.spare && <span class="badge" title="The Cut plays nothing from it">Spare</span>}
          {shot.continues && (
            <span class="row dim" title={`Starts from the last frame of ${shot.continues}`}>
              <Link2 role="img" aria-label="Continues" />
              {shot.continues}
            </span>
          )}
        </th>
        <td>
          {shown.join(", ")} <span class="dim">{shown.length > 0 && setup.location && "· "}{setup.location}</span>
        </td>
        {(["size", "looks", "movement"] as const).map((field) => (
          <td key={field}>
            <CameraChoice setup={setup} field={field} inRow={label} />
          </td>
        ))}
        <td>{duration(shot.seconds)}</td>
      </tr>
      <tr>
        <td colSpan={COLUMNS.length - 1}>
          <p class="told">{shot.told}</p>
          <Notices refusals={shot.refusals} warnings={shot.warnings} />
        </td>
      </tr>
    </tbody>
  );
}
