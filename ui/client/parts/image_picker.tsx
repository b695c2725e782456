import { ArrowLeft, X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { call } from "../studio/api.ts";
import { useLatest } from "../studio/use_latest.ts";
import { useQuery } from "../studio/use_query.ts";
import { Button } from "./button.tsx";
import { FileButton, FileDrop, PICTURE_FILES } from "./file_drop.tsx";
import { Picture } from "./picture.tsx";
import { SearchField } from "./search_field.tsx";

export interface ImagePickerProps {
  label: string;
  /** Image ids, in order. */
  value: readonly string[];
  onChange: (ids: string[]) => void;
  /** The id of the Shot or Reference set whose pictures come first. */
  near?: string;
  /** By default, as many as the image model takes. With 1, a choice replaces the last. */
  max?: number;
}

/** Chooses, in order, among the pictures the Project holds. A dropped file becomes a Source sheet and is chosen. */
export function ImagePicker({ label, value, onChange, near, ...props }: ImagePickerProps): VNode {
  const [search, setSearch] = useState("");
  const tables = ["versions", "keyframes", "panels", "source_sheets", "settings"] as const;
  const { data } = useQuery("list_images", { near, search }, { tables });
  const listing = useLatest(data);
  const { images = [], more = 0, max_references = 1 } = listing ?? {};
  const max = props.max ?? max_references;
  const chosen = useRef(value);
  chosen.current = value;

  function add(id: string): void {
    if (max === 1) return onChange([id]);
    if (chosen.current.length < max && !chosen.current.includes(id)) onChange([...chosen.current, id]);
  }
  const remove = (id: string): void => onChange(value.filter((other) => other !== id));
  const importSheet = async (path: string): Promise<void> =>
    add((await call("import_source_sheet", { path })).source_sheet);

  return (
    <FileDrop class="image-picker" onFile={importSheet}>
      {max > 1 && <ChosenImages label={label} ids={value} max={max} onChange={onChange} />}
      <div class="row">
        <SearchField class="grow" label="Find a picture" value={search} onSearch={setSearch} />
        <FileButton accept={PICTURE_FILES} onFile={importSheet}>From a file</FileButton>
      </div>
      <div class="image-choices" role="group" aria-label={max > 1 ? "Pictures held" : label}>
        {images.map(({ id, title, detail }) => (
          <button
            key={id}
            type="button"
            title={`${title} · ${detail}`}
            aria-pressed={value.includes(id)}
            disabled={max > 1 && value.length >= max && !value.includes(id)}
            onClick={() => value.includes(id) ? remove(id) : add(id)}
          >
            <Picture id={id} alt="" side={160} />
            <span class="clip">{title}</span> <span class="clip dim">{detail}</span>
          </button>
        ))}
        {listing && images.length === 0 && (
          <p class="dim">{search ? "No picture matches." : "The Project holds no pictures yet. Drop one here."}</p>
        )}
        {more > 0 && <p class="dim">Search to find the other {more.toLocaleString("en")}.</p>}
      </div>
    </FileDrop>
  );
}

function ChosenImages(
  { label, ids, max, onChange }:
    & { label: string; ids: readonly string[]; max: number }
    & Pick<ImagePickerProps, "onChange">,
): VNode {
  return (
    <ol class="chosen-images" aria-label={label}>
      {Array.from({ length: Math.max(max, ids.length) }, (_, index) => {
        const [id, name] = [ids[index], `Picture ${index + 1}`];
        if (!id) return <li key={index} class="vacant dim">{name}</li>;
        return (
          <li key={id}>
            <Picture id={id} alt="" />
            <span class="row">
              <span class="grow">{name}</span>
              {index > 0 && (
                <Button
                  look="quiet"
                  icon={ArrowLeft}
                  title={`Move ${name} earlier`}
                  onClick={() => onChange(ids.toSpliced(index - 1, 2, id, ids[index - 1]))}
                />
              )}
              <Button
                look="quiet"
                icon={X}
                title={`Remove ${name}`}
                onClick={() => onChange(ids.toSpliced(index, 1))}
              />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
