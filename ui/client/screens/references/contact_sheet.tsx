import { Lock, Sparkles, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ReferencesListing } from "../../../../core/commands/references/references_list.ts";
import { listSome } from "../../../../core/film/wording.ts";
import { Button } from "../../parts/button.tsx";
import { Empty } from "../../parts/empty.tsx";
import { LiveOrderDialog } from "../../parts/live_order_dialog.tsx";
import { counted } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { AtlasDialog } from "./atlas_dialog.tsx";
import { EntityCards } from "./entity_cards.tsx";
import { GROUPS } from "./reference_words.ts";

/** The whole film's faces, places and things, with the two steps that take them all to production. */
export function ContactSheet(
  { listing: { entities, empty_tiles, sets_to_lock } }: { listing: ReferencesListing },
): VNode {
  const [isGenerating, setGenerating] = useState(false);
  const [showsAtlas, setShowsAtlas] = useState(false);
  if (entities.length === 0) {
    return (
      <Empty icon={Users} title="Nobody is cast yet">
        <p>
          <a href="/script">Import a script</a>{" "}
          and its Characters and Locations appear here. Or add one with + at the left.
        </p>
      </Empty>
    );
  }

  const unsent = entities.filter(({ unsent }) => unsent).map(({ name }) => name);
  const left = [
    empty_tiles > 0 && `${counted(empty_tiles, "picture")} to make`,
    sets_to_lock > 0 && `${counted(sets_to_lock, "set")} to lock`,
    entities.some(({ state }) => state === "pending") && "Pictures are being made",
    unsent.length > 0 && `Not sent to every Shot that needs it: ${listSome(unsent, 3)}`,
  ].filter(Boolean);
  return (
    <div class="entity-centre">
      <header class="contact-head">
        <div class="grow">
          <h1>References</h1>
          <p class="dim" role="status">{left.join(" · ") || "Every picture that the script needs is locked."}</p>
        </div>
        <Button icon={Users} onClick={() => setShowsAtlas(true)}>Atlas</Button>
        <Button
          icon={Sparkles}
          look={empty_tiles > 0 ? "primary" : undefined}
          disabled={empty_tiles === 0}
          onClick={() => setGenerating(true)}
        >
          Generate missing
        </Button>
        <Button
          icon={Lock}
          look={empty_tiles === 0 && sets_to_lock > 0 ? "primary" : undefined}
          disabled={sets_to_lock === 0}
          onClick={() => call("lock_reference_set", { all: true })}
        >
          Lock all
        </Button>
      </header>
      <div class="scroll set-body">
        {GROUPS.map(({ kind, title }) => {
          const members = entities.filter((entity) => entity.kind === kind);
          return members.length > 0 && (
            <section key={kind} class="stack">
              <h2 class="caption">{title}</h2>
              <EntityCards kind={kind} entities={members} />
            </section>
          );
        })}
      </div>
      {isGenerating && (
        <LiveOrderDialog
          title="Generate what is missing"
          noun="picture"
          command="generate_tile"
          order={{ all: true }}
          onClose={() => setGenerating(false)}
        >
          <p class="dim">
            One picture for each empty Tile that the script needs. Shots use none of them until you lock.
          </p>
        </LiveOrderDialog>
      )}
      {showsAtlas && <AtlasDialog entities={entities} onClose={() => setShowsAtlas(false)} />}
    </div>
  );
}
