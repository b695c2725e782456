import { Users } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Empty } from "../../parts/empty.tsx";
import { useQuery } from "../../studio/use_query.ts";
import { byBilling } from "./reference_words.ts";

const FIRST_SHOWN = 3;

/** Locked Looks packed into one picture, as a crowded Shot sends them. */
export function AtlasDialog({ entities, onClose }: { entities: readonly ListedEntity[]; onClose: () => void }): VNode {
  const partsOf = Map.groupBy(entities.filter(({ lacks }) => !lacks?.includes("lock")), ({ parent }) => parent);
  const cast = entities.filter(({ kind }) => kind === "character").sort(byBilling)
    .map((character) => ({ character, parts: partsOf.get(character.id) ?? [] }))
    .filter(({ parts }) => parts.some(({ kind }) => kind === "look"));
  const [chosen, setChosen] = useState(() => cast.slice(0, FIRST_SHOWN).map(({ parts }) => parts[0]));
  const idsOf = (kind: string): string[] => chosen.filter((part) => part.kind === kind).map(({ id }) => id);
  const looks = idsOf("look");
  const { data, error } = useQuery(
    "preview_atlas",
    looks.length > 0 ? { looks, wardrobe: idsOf("wardrobe_item") } : null,
    {
      tables: ["reference_sets"],
    },
  );

  function toggle(part: ListedEntity): void {
    const rest = chosen.filter(({ id }) => id !== part.id);
    setChosen(rest.length < chosen.length ? rest : [...chosen, part]);
  }

  return (
    <Dialog wide title="Atlas" onClose={onClose}>
      <div class="atlas">
        <div class="crop-stage">
          {data && <img class="picture" src={data.images[0]} alt="The Atlas" />}
          {error && (
            <Empty title="That Atlas cannot be packed">
              <p>{error.notice.text}</p>
            </Empty>
          )}
          {looks.length === 0 && (
            <Empty icon={Users} title="Nobody to pack">
              <p>{cast.length > 0 ? "Tick the Looks to show." : "Lock a Character's Look first."}</p>
            </Empty>
          )}
        </div>
        <div class="stack scroll">
          <p class="dim">A Shot with more people than it has slots sends them packed like this, in the order ticked.</p>
          {cast.map(({ character, parts }) => (
            <fieldset key={character.id}>
              <legend class="clip">{character.name}</legend>
              {parts.map((part) => (
                <label key={part.id} class="row dim">
                  <input
                    type="checkbox"
                    checked={chosen.some(({ id }) => id === part.id)}
                    onChange={() => toggle(part)}
                  />
                  <span class="clip">{part.kind === "look" ? part.name : `wearing ${part.name}`}</span>
                </label>
              ))}
            </fieldset>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
