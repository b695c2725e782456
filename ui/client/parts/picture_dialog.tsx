import type { VNode } from "preact";
import type { ProvenanceView } from "../../../core/commands/references/set_view.ts";
import { Dialog } from "./dialog.tsx";
import { Picture } from "./picture.tsx";
import { Provenance } from "./provenance.tsx";

export interface PictureDialogProps {
  id: string;
  title: string;
  provenance: ProvenanceView;
  onClose: () => void;
}

/** A Reference version or a Keyframe, large, with where it came from. */
export function PictureDialog({ id, title, provenance, onClose }: PictureDialogProps): VNode {
  return (
    <Dialog wide title={title} onClose={onClose}>
      <div class="large-picture">
        <Picture id={id} alt={title} side={1280} />
      </div>
      <Provenance provenance={provenance} />
    </Dialog>
  );
}
