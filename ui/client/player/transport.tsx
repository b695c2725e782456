import { Pause, Play, StepBack, StepForward, Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { type Frames, toTimecode } from "../../../media/frame_time.ts";
import { Button } from "../parts/button.tsx";
import type { Player } from "./player.ts";

/** Timecode without its hours: `00:04:12`. */
export function shortTimecode(frames: Frames): string {
  return toTimecode(frames).slice(3);
}

/** `from` is the timecode of the player's first frame. */
export function Timecode({ player, from = 0, end }: { player: Player; from?: Frames; end: Frames }): VNode {
  const rate = player.rate.value;
  return (
    <div class="row timecode mono">
      <span role="timer" aria-label="Timecode">{toTimecode(from + player.frame.value)}</span>
      {rate === 0 || rate === 1
        ? <span class="dim">{toTimecode(end)}</span>
        : <span class="badge">{rate < 0 ? "◂" : "▸"} {Math.abs(rate)}×</span>}
    </div>
  );
}

export function TransportButtons({ player }: { player: Player }): VNode {
  const [isPlaying, muted] = [player.rate.value !== 0, player.muted.value];
  return (
    <div class="transport-buttons">
      <Button look="quiet" repeats icon={StepBack} title="Back a frame (←)" onClick={() => player.step(-1)} />
      <Button
        class="play"
        icon={isPlaying ? Pause : Play}
        title={isPlaying ? "Pause (Space)" : "Play (Space)"}
        onClick={() => player.toggle()}
      />
      <Button look="quiet" repeats icon={StepForward} title="On a frame (→)" onClick={() => player.step(1)} />
      <Button
        look="quiet"
        icon={muted ? VolumeX : Volume2}
        title={muted ? "Sound on (M)" : "Sound off (M)"}
        onClick={() => player.toggleSound()}
      />
    </div>
  );
}
