import { Film, FolderInput, FolderOutput } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ExportKind } from "../../../../core/model/export.ts";
import { Button } from "../../parts/button.tsx";
import { EditorsCutDialog } from "./editors_cut_dialog.tsx";
import { ExportDialog } from "./export_dialog.tsx";
import { ExportStanding } from "./export_standing.tsx";

/** @param scene The Scene on screen. */
export function Exports({ scene }: { scene: string }): VNode {
  const [kind, setKind] = useState<ExportKind | "editor's cut">();
  const onClose = (): void => setKind(undefined);
  return (
    <div class="row cut-exports">
      <ExportStanding>
        <Button icon={Film} onClick={() => setKind("movie")}>Render Animatic…</Button>
        <Button look="primary" icon={FolderOutput} onClick={() => setKind("package")}>Export…</Button>
      </ExportStanding>
      <Button look="quiet" icon={FolderInput} title="Back from the editor…" onClick={() => setKind("editor's cut")}>
        <span class="when-wide">Back from the editor…</span>
      </Button>
      {kind === "editor's cut"
        ? <EditorsCutDialog onClose={onClose} />
        : kind && <ExportDialog kind={kind} scene={scene} onClose={onClose} />}
    </div>
  );
}
