import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { AddSoundDialog, SoundDialog } from "./sound_dialog.tsx";
import { type OpenTitle, TitleDialog } from "./title_dialog.tsx";
import type { CutScene } from "./use_cut_player.ts";

/** A title or a sound is opened from the timeline or from the inspector. */
export type OpenLayer = (layer: Layer) => void;

type Layer = { title: OpenTitle } | { sound: string } | { soundAt: string };

export function useLayerDialogs(scene: CutScene): { openLayer: OpenLayer; dialog?: VNode } {
  const [layer, openLayer] = useState<Layer>();
  const onClose = (): void => openLayer(undefined);
  if (!layer) return { openLayer };
  if ("title" in layer) return { openLayer, dialog: <TitleDialog title={layer.title} onClose={onClose} /> };
  if ("soundAt" in layer) {
    const onAdded = (sound: string): void => openLayer({ sound });
    return {
      openLayer,
      dialog: <AddSoundDialog scene={scene} line={layer.soundAt} onAdded={onAdded} onClose={onClose} />,
    };
  }
  const sound = scene.sound_settings.find(({ id }) => id === layer.sound);
  return { openLayer, dialog: sound && <SoundDialog scene={scene} sound={sound} onClose={onClose} /> };
}
