import { FileQuestion } from "lucide-preact";
import type { VNode } from "preact";
import type { Playback, PlayedPicture } from "../../../../core/commands/cut/playback.ts";
import type { Frames } from "../../../../media/frame_time.ts";
import { type Clip, clipAt, pictureOf } from "../../../../media/timeline/track.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Empty } from "../../parts/empty.tsx";
import { Picture } from "../../parts/picture.tsx";
import type { Player } from "../../player/player.ts";
import { useAtPlayhead } from "../../player/use_player.ts";
import { handlesOf } from "./dissolves.ts";
import { Fading } from "./over_picture.tsx";

interface StandInProps {
  player: Player;
  playback: Playback;
  /** The Scene that follows. */
  next?: Playback;
}

/** What is shown where no video is. The next still is loaded unseen, so that it is there on its first frame. */
export function StandIn({ player, playback, next }: StandInProps): VNode {
  const picture = pictureOf(playback);
  const stills = stillsOf(picture);
  const start = useAtPlayhead(player, (frame) => clipAt(picture, frame)?.start);
  const place = useAtPlayhead(player, (frame) => stills.findLastIndex(({ at }) => at <= frame));
  const source = start === undefined ? undefined : clipAt(picture, start)!.source;
  const coming = stills[place + 1] ?? (next && stillsOf(pictureOf(next)).at(0));
  const handles = handlesOf(playback);
  const handle = handles[useAtPlayhead(player, (frame) => handles.indexOf(clipAt(handles, frame)!))];
  const isBroken = player.broken.value;
  return (
    <>
      {coming && (
        <div class="stand-in-ahead">
          <Picture id={coming.image} alt="" side={1280} />
        </div>
      )}
      {source && <Drawn source={source} image={stills[place]?.image} onClick={() => player.toggle()} />}
      {handle && (
        <Fading player={player} class="dissolving" opacity={handle.opacity}>
          <Drawn source={handle.source} image={stillsOf([handle]).findLast(({ at }) => at <= handle.start)?.image} />
        </Fading>
      )}
      {source?.kind === "proxy" && (!source.proxy || isBroken) && (
        <div class="stage-cover">
          <Empty icon={FileQuestion} title={`${source.take} has no proxy to play`}>
            {source.proxy
              ? <Button onClick={() => player.reload()}>Load it again</Button>
              : <a class="button" href={addressOf.take(source.take)}>Mend it in Dailies</a>}
          </Empty>
        </div>
      )}
      {picture.length === 0 && (
        <div class="stage-cover">
          <Empty title="This Scene takes no screen time" />
        </div>
      )}
    </>
  );
}

/** A picture that is not a video: a gap's still or card, or black. */
function Drawn(
  { source, image, onClick }: { source: PlayedPicture; image?: string; onClick?: () => void },
): VNode | null {
  if (source.kind === "black") return <div class="stage-cover black" onClick={onClick} />;
  if (source.kind !== "gap") return null;
  return (
    <div class="stage-cover stand-in" onClick={onClick}>
      {source.stills.length > 0 && image
        ? <Picture key={image} id={image} alt={source.text} side={1280} />
        : <p dir="auto">{source.text}</p>}
      <span class="badge warn">{source.title}</span>
    </div>
  );
}

/** Every gap's stills, each with the frame of the Scene at which it comes up. */
function stillsOf(picture: readonly Clip<PlayedPicture>[]): { image: string; at: Frames }[] {
  return picture.flatMap(({ source, start, in: first }) => {
    if (source.kind !== "gap") return [];
    return source.stills.map(({ image, from }, index) => ({ image, at: start + (index && Math.max(0, from - first)) }));
  });
}
