import { Crop as CropIcon, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Crop } from "../../../../core/model/reference_version.ts";
import type { ShownNotice } from "../../../../notices/notice.ts";
import { AddField } from "../../parts/add_field.tsx";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Empty } from "../../parts/empty.tsx";
import { FileButton, FileDrop, PICTURE_FILES } from "../../parts/file_drop.tsx";
import { Picture } from "../../parts/picture.tsx";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { showWarnings } from "../../studio/warnings.ts";
import { CropCanvas } from "./crop_canvas.tsx";
import { moved, spanning } from "./crop_geometry.ts";
import type { PageSet, PageTile, PageVersion, ReferencesPage } from "./page_types.ts";
import { tabName } from "./set_tabs.tsx";
import { type Cutting, useCuttings } from "./use_cuttings.ts";

export interface CropEditorProps {
  page: ReferencesPage;
  /** Its Tiles are offered first. */
  set: PageSet;
  /** The Source sheet to open on. By default the newest. */
  sheet?: string;
  /** A version to cut afresh: it starts as a crop, for its own Tile. */
  again?: { tile: PageTile; version: PageVersion };
  onClose: () => void;
}

function targetKey(set: PageSet, tileName: string): string {
  return `${set.id} ${tileName}`;
}

function startingFrom(set: PageSet, again: CropEditorProps["again"]): Cutting[] {
  const { source_sheet: sheet, crop } = again?.version.provenance ?? {};
  return again && sheet && crop ? [{ key: 1, sheet, crop, target: targetKey(set, again.tile.name) }] : [];
}

/** Cuts Tiles out of Source sheets. Each crop becomes the current version of its Tile. */
export function CropEditor({ page, set, again, onClose, ...props }: CropEditorProps): VNode {
  const sheets = useQuery("list_source_sheets", {}, { tables: ["source_sheets"] }).data?.source_sheets;
  const { draft, change, ...drawn } = useCuttings(again?.version.id ?? set.id, startingFrom(set, again));
  const cuttings = draft.value;
  const [sheetId, setSheetId] = useState(props.sheet ?? cuttings.at(-1)?.sheet);
  const [selected, setSelected] = useState(cuttings.at(-1)?.key);
  const sheet = sheets?.find(({ id }) => id === sheetId) ?? sheets?.at(-1);

  const others = page.sets.filter((other) => other.id !== set.id && other.kind !== "voice" && !other.spare);
  const targets = [set, ...others].flatMap((each) =>
    each.tiles.map(({ name, current }) => ({
      owner: each.id,
      tile: name,
      value: targetKey(each, name),
      label: each === set ? name : `${tabName(page, each)} · ${name}`,
      isFilled: current !== undefined,
    }))
  );
  const targetOf = ({ target }: Cutting): typeof targets[number] | undefined =>
    targets.find(({ value }) => value === target);

  function remove(key: number): void {
    drawn.remove(key);
    setSelected(cuttings.findLast((each) => each.key !== key)?.key);
  }

  /** Only an empty Tile of this set is taken unasked, so that no crop replaces a picture by default. */
  function add(crop: Crop): number {
    const isOpen = ({ owner, tile, isFilled }: typeof targets[number]): boolean =>
      owner === set.id && (again ? tile === again.tile.name : !isFilled);
    const free = targets.find((each) => isOpen(each) && !cuttings.some(({ target }) => target === each.value));
    const key = drawn.add({ sheet: sheet!.id, crop, target: free?.value });
    setSheetId(sheet!.id);
    setSelected(key);
    return key;
  }

  function addInTheMiddle(): void {
    const { width, height } = sheet!;
    const middle = spanning({ x: width * 0.35, y: height * 0.25 }, { x: width * 0.65, y: height * 0.75 }, sheet!);
    // Each is put a little beside the last, which it would otherwise hide.
    const places = [0, 1, 2, 3, 4, 5].map((step) =>
      moved(middle, { x: width * step / 20, y: height * step / 20 }, sheet!)
    );
    add(places.find(({ x, y }) => !cuttings.some(({ crop }) => crop.x === x && crop.y === y)) ?? middle);
  }

  async function addTile(name: string): Promise<void> {
    await call("update_reference_set", { owner: set.id, add_tiles: [name] });
    if (selected) change(selected, { target: targetKey(set, name) });
  }

  /** A crop leaves the list as it goes in, so that after a refusal nothing is imported twice. */
  async function run(): Promise<void> {
    const warnings: ShownNotice[] = [];
    for (const cutting of cuttings) {
      const { owner, tile } = targetOf(cutting)!;
      const made = await call("import_tile_image", { owner, tile, source_sheet: cutting.sheet, crop: cutting.crop });
      warnings.push(...made.warnings ?? []);
      showWarnings("import_tile_image", { warnings });
      remove(cutting.key);
    }
  }

  const importSheet = async (path: string): Promise<void> =>
    setSheetId((await call("import_source_sheet", { path })).source_sheet);
  const options = [
    { value: "", label: "Choose a Tile…" },
    ...targets.map(({ value, label, isFilled }) => ({ value, label: isFilled ? `${label} (replace)` : label })),
  ];
  const label = cuttings.length > 0 ? `Import ${counted(cuttings.length, "crop")}` : "Import";
  return (
    <Dialog
      wide
      title={`Crop for ${set.name}`}
      drafts={[draft]}
      onClose={onClose}
      confirm={{ label, run, disabled: cuttings.length === 0 || !cuttings.every(targetOf) }}
    >
      <FileDrop class="crop-editor" onFile={importSheet}>
        <div class="crop-stage">
          {sheet && (
            <CropCanvas
              sheet={sheet}
              boxes={cuttings.filter((each) => each.sheet === sheet.id).map((each) => ({
                ...each,
                label: targetOf(each)?.label ?? "no Tile yet",
              }))}
              selected={selected}
              onSelect={setSelected}
              onAdd={add}
              onChange={(key, crop) => change(key, { crop })}
              onRemove={remove}
            />
          )}
          {sheets?.length === 0 && (
            <Empty icon={CropIcon} title="No Source sheets yet">
              <p>Drop a character sheet or a location photo here, and cut several Tiles out of it.</p>
            </Empty>
          )}
        </div>
        <div class="crop-list stack">
          <h3 class="caption">Crops</h3>
          {cuttings.map((cutting, index) => (
            <div key={cutting.key} class="row" aria-current={cutting.key === selected}>
              <Choice
                label={`Crop ${index + 1} · ${cutting.crop.width} × ${cutting.crop.height}`}
                value={targetOf(cutting)?.value ?? ""}
                options={options}
                onChange={(target) => change(cutting.key, { target })}
              />
              <Button look="quiet" icon={X} title={`Remove crop ${index + 1}`} onClick={() => remove(cutting.key)} />
            </div>
          ))}
          <Button icon={Plus} disabled={!sheet} onClick={addInTheMiddle}>Add a crop</Button>
          {selected && <AddField of={set.id} label="New Tile for this crop" onAdd={addTile} />}
          <p class="dim">
            Drag on the sheet to draw one. Arrows move it, with <kbd>Shift</kbd> resize it, and with <kbd>Alt</kbd>{" "}
            go by one pixel.
          </p>
        </div>
        <div class="crop-sheets">
          <FileButton accept={PICTURE_FILES} onFile={importSheet}>New sheet</FileButton>
          <div class="version-strip wrapped" role="group" aria-label="Source sheets">
            {sheets?.toReversed().map(({ id, name }) => (
              <button
                key={id}
                type="button"
                title={name}
                aria-pressed={id === sheet?.id}
                onClick={() => setSheetId(id)}
              >
                <Picture id={id} alt={name} side={160} />
              </button>
            ))}
          </div>
        </div>
      </FileDrop>
    </Dialog>
  );
}
