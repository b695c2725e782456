import { expect } from "expect";
import { assembleMovie } from "../../media/edit/assemble_movie.ts";
import { drawCaptions } from "../../media/edit/captions.ts";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { textCard } from "../../media/image/mod.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { clickTrack, frameNumbers, heardClicks, numberedFootage } from "./numbered_footage.ts";

const FRAME = { width: 64, height: 36 };

Deno.test("stills, soundless footage and captions keep their lengths under unbroken dialogue", async () => {
  await using folder = await tempFolder();
  const work = folder.join("100%d sûr, l'été");
  await Deno.mkdir(work);
  const footage = await numberedFootage(`${work}/a.mp4`, { first: 500, soundless: true });
  const card = await textCard({ width: 72, height: 160, background: "#ffffff" });
  const still = { path: `${work}/card.png`, width: 72, height: 160 };
  await Deno.writeFile(still.path, card.bytes);
  const path = await folder.write("dialogue.wav", clickTrack(30, (frame) => frame % 5 === 0));
  const captions = [{ start: 1, end: 3, slate: "1A-1", subtitle: "It's 100% <b>text</b>; [0:v]" }];

  const movie = `${work}/movie.mp4`;
  const segments = [
    { frames: 4, picture: { footage, in: 10 }, captions },
    { frames: 3, picture: still, captions },
    { frames: 1, picture: still },
    { frames: 4, picture: { footage, in: 46 } },
    { frames: 2, picture: { footage, in: 7, held: true } },
  ];
  await assembleMovie({ frame: FRAME, segments, sound: [{ path, from: 4, at: 1, frames: 10 }] }, work, movie);

  const upright = 0b0000_0011_1100_0000;
  expect(await frameNumbers(movie)).toEqual([
    510,
    511,
    512,
    513,
    ...Array(4).fill(upright),
    546,
    547,
    547,
    547,
    507,
    507,
  ]);
  expect((await heardClicks(movie)).frames).toEqual([2, 7]);
});

Deno.test("a subtitle is on screen for exactly its frames", async () => {
  await using folder = await tempFolder();
  const frame = { width: 256, height: 144 };
  const path = await folder.write("white.png", (await textCard({ ...frame, background: "#ffffff" })).bytes);
  const words = await drawCaptions({ subtitle: "Last one tonight. Single or return?" }, frame);
  const overlays = [{ start: 2, end: 5, path: await folder.write("words.png", words) }];
  const movie = folder.join("movie.mp4");
  const segments = [{ frames: 7, picture: { ...frame, path }, overlays }];
  await assembleMovie({ frame, segments, sound: [] }, folder.path, movie);

  const lowStrip = "crop=iw/2:ih/5:iw/4:ih*3/4,scale=1:1:flags=area,format=gray";
  const { stdout } = await ffmpeg(["-i", movie, "-vf", lowStrip, "-f", "rawvideo", "pipe:1"]);
  expect([...stdout].map((grey) => grey < 235)).toEqual([false, false, true, true, true, false, false]);
});
