import { EyeOff } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Picture } from "../../parts/picture.tsx";
import { WindowedList } from "../../parts/windowed_list.tsx";
import { TakeMarks } from "../../player/take_marks.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";

/** The Takes of deleted Shots and undone imports, behind a button that is there only when there are some. */
export function HiddenTakes(): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const { data } = useQuery("get_takes", { hidden: true }, { tables: ["shots", "take_marks"] });
  const takes = data?.takes ?? [];
  if (takes.length === 0 && !isOpen) return null;
  return (
    <>
      <Button
        look="quiet"
        icon={EyeOff}
        title="The Takes of deleted Shots and undone imports"
        onClick={() => setOpen(true)}
      >
        {takes.length} hidden
      </Button>
      {isOpen && (
        <Dialog title="Hidden Takes" onClose={() => setOpen(false)}>
          <p class="dim">
            {takes.length > 0
              ? "Their Shots were deleted, or their imports undone. A deleted Shot comes back with all its Takes."
              : "No Take is hidden now."}
          </p>
          <div class="dialog-list">
            <WindowedList label="Hidden Takes" items={takes} rowHeight={62} keyOf={({ id }) => id}>
              {(take) => (
                <div class="row hidden-take">
                  <span class="take-poster">
                    {take.renditions.at(-1)?.proxy && <Picture id={take.renditions.at(-1)!.id} alt="" side={160} />}
                    <TakeMarks take={take} />
                  </span>
                  <b class="grow">{take.label}</b>
                  {/* After an undone import its plain address is still the present one, and would lead nowhere. */}
                  <a class="button" href={`${addressOf.take(take.label)}?hidden`} onClick={() => setOpen(false)}>
                    Watch
                  </a>
                  <Button onClick={() => call("update_take", { take: take.id, restore: true })}>Restore</Button>
                </div>
              )}
            </WindowedList>
          </div>
        </Dialog>
      )}
    </>
  );
}
