import { Lock, Sparkles, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ReferencesListing } from "../../../../core/commands/window/references_list.ts";
import { Button } from "../../parts/button.tsx";
import { Empty } from "../../parts/empty.tsx";
import { OrderDialog } from "../../parts/order_dialog.tsx";
import { counted } from "../../parts/wording.ts";
import { call, type Result } from "../../studio/api.ts";
import { AtlasDialog } from "./atlas_dialog.tsx";
import { EntityCards } from "./entity_cards.tsx";
import { GROUPS } from "./reference_words.ts";
import { useWarnings, Warnings } from "./warnings.tsx";

/** The whole film's faces, places and things, with the two steps that take them all to production. */
export function ContactSheet(
  { listing: { entities, empty_tiles, sets_to_lock } }: { listing: ReferencesListing },
): VNode {
  const warnings = useWarnings();
  const [plan, setPlan] = useState<Result<"generate_tile">>();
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

  async function lockAll(): Promise<void> {
    const { warnings: messages = [], stale_takes, more_stale_takes = 0 } = await call("lock_reference_set", {
      all: true,
    });
    const stale = stale_takes.length + more_stale_takes;
    const note = `This made ${counted(stale, "Take")} stale. Each set lists its own, and Undo takes the locks back.`;
    warnings.show(stale > 0 ? [note, ...messages] : messages);
  }

  const left = [
    empty_tiles > 0 && `${counted(empty_tiles, "picture")} to make`,
    sets_to_lock > 0 && `${counted(sets_to_lock, "set")} to lock`,
    entities.some(({ state }) => state === "pending") && "Pictures are being made",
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
          onClick={async () => setPlan(await call("generate_tile", { all: true, dry_run: true }))}
        >
          Generate missing
        </Button>
        <Button
          icon={Lock}
          look={empty_tiles === 0 && sets_to_lock > 0 ? "primary" : undefined}
          disabled={sets_to_lock === 0}
          onClick={lockAll}
        >
          Lock all
        </Button>
      </header>
      <Warnings warnings={warnings} />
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
      {plan && (
        <OrderDialog
          title="Generate what is missing"
          noun="picture"
          dryRun={{ data: plan }}
          run={() => call("generate_tile", { all: true })}
          onClose={() => setPlan(undefined)}
        >
          <p class="dim">
            One picture for each empty Tile that the script needs. Shots use none of them until you lock.
          </p>
        </OrderDialog>
      )}
      {showsAtlas && <AtlasDialog entities={entities} onClose={() => setShowsAtlas(false)} />}
    </div>
  );
}
