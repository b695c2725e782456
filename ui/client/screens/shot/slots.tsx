import { ChevronLeft, ChevronRight, Plus, RotateCcw, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import { slotTitle } from "../../../../core/film/coverage/slot_title.ts";
import type { SlotList } from "../../../../core/film/coverage/brief.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { useQuery } from "../../studio/use_query.ts";
import { SlotChoices, SlotFace } from "./slot_choices.tsx";

const WORDING = {
  pictures: {
    title: "Pictures",
    none: "Lock some references first.",
    byName: "Or an Atlas of several people: Ada+Ben",
  },
  audios: { title: "Audios", none: "Lock a voice or import a Performance first.", byName: undefined },
  videos: { title: "Videos", none: "This Scene has no Takes yet.", byName: "Or the slate of a Take from any Scene" },
};

/** The references that the model is sent, in order. */
export function Slots({ shot }: { shot: DeskShot }): VNode {
  const lists = (["pictures", "audios", "videos"] as const)
    .filter((list) => shot.slot_limits[list] > 0 || shot.slots[list].length > 0);
  return <div class="slot-lists">{lists.map((list) => <SlotRow key={list} shot={shot} list={list} />)}</div>;
}

function SlotRow({ shot, list }: { shot: DeskShot; list: SlotList }): VNode {
  const [isAdding, setAdding] = useState(false);
  const { title } = WORDING[list];
  const slots = shot.slots[list];
  const names = slots.map(({ name }) => name);
  const set = (names: string[] | null): Promise<unknown> =>
    call("update_shot", { shot: shot.id, slots: { [list]: names } });
  const move = (from: number, to: number): Promise<unknown> =>
    set(names.toSpliced(from, 1).toSpliced(to, 0, names[from]));
  const pictureOf = (id?: string): string | undefined =>
    list === "pictures" ? id : list === "videos" ? shot.posters[id!] : undefined;

  return (
    <section aria-label={title}>
      <div class="row">
        <h2 class="caption">{title}</h2>
        <span class="dim">{slots.length} of {shot.slot_limits[list]}</span>
        {shot.slots.explicit?.includes(list) && (
          <Button
            look="quiet"
            icon={RotateCcw}
            title="Set by hand. Follow the Setup again"
            onClick={() => set(null)}
          >
            Reset
          </Button>
        )}
      </div>
      <ol>
        {slots.map(({ name, id }, index) => (
          <li key={`${name} ${names.slice(0, index).filter((other) => other === name).length}`} class="slot">
            <SlotFace name={name} picture={pictureOf(id)} />
            <b class="slot-number">{index + 1}</b>
            <div class="hover-tools">
              <Button
                icon={ChevronLeft}
                title={`Move ${slotTitle(name)} earlier`}
                disabled={index === 0}
                onClick={() =>
                  move(index, index - 1)}
              />
              <Button
                icon={X}
                title={`Remove ${slotTitle(name)}`}
                onClick={() =>
                  set(names.toSpliced(index, 1))}
              />
              <Button
                icon={ChevronRight}
                title={`Move ${slotTitle(name)} later`}
                disabled={index === slots.length - 1}
                onClick={() => move(index, index + 1)}
              />
            </div>
          </li>
        ))}
        <li>
          <Button class="add-slot" look="quiet" icon={Plus} title={`Add ${list}`} onClick={() => setAdding(true)} />
        </li>
      </ol>
      {isAdding && (
        <AddSlotsDialog
          shot={shot}
          list={list}
          onAdd={(more) => set([...names, ...more])}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}

interface AddSlotsDialogProps {
  shot: DeskShot;
  list: SlotList;
  onAdd: (names: string[]) => unknown;
  onClose: () => void;
}

function AddSlotsDialog({ shot, list, onAdd, onClose }: AddSlotsDialogProps): VNode {
  const [chosen, setChosen] = useState<string[]>([]);
  const typed = useDraft(`slot ${shot.id} ${list}`, "");
  const choices = useQuery("list_slot_choices", { shot: shot.id, list }).data?.choices
    .filter(({ name }) => !shot.slots[list].some((slot) => slot.name === name));
  const { none, byName } = WORDING[list];
  const names = typed.changed ? [...chosen, typed.value] : chosen;
  const confirm = { label: "Add", disabled: names.length === 0, run: () => onAdd(names) };
  return (
    <Dialog wide title={`Add ${list} to ${shot.label}`} onClose={onClose} confirm={confirm} drafts={[typed]}>
      <SlotChoices
        choices={choices}
        chosen={chosen}
        none={`There is nothing more to add. ${none}`}
        onPick={(name) => setChosen(chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name])}
      />
      {byName && <TextField label={byName} draft={typed} />}
    </Dialog>
  );
}
