import { ImageOff } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { mediaUrl } from "../studio/api.ts";

export interface PictureProps {
  /** A held picture, or a Rendition for its poster. */
  id: string;
  alt: string;
  side?: 160 | 480 | 1280;
}

/** A held picture, whole, in whatever box its parent gives it. */
export function Picture({ id, alt, side = 480 }: PictureProps): VNode {
  const [missing, setMissing] = useState<string>();
  if (missing === id) {
    return (
      <span class="picture missing" role="img" aria-label={`${alt} (its file is missing)`} title="Its file is missing">
        <ImageOff />
      </span>
    );
  }
  const src = mediaUrl(id, id.startsWith("rendition_") ? "poster" : undefined, side);
  return <img class="picture" src={src} alt={alt} loading="lazy" draggable={false} onError={() => setMissing(id)} />;
}
