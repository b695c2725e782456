import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import type { Face } from "../../faces/face.ts";
import type { Frames } from "../../frame_time.ts";
import { loadSharp } from "../../image/sharp.ts";
import { extractFrames } from "../../video/extract_frames.ts";
import { FACE_API } from "../catalogue.ts";
import type { Rack } from "./rack.ts";

export interface FaceSearch {
  readonly pictures: readonly string[];
  readonly clip?: { readonly path: string; readonly frames: readonly Frames[] };
}

/** For each picture and each frame, its faces, largest first. */
export interface FoundFaces {
  readonly pictures: Face[][];
  readonly frames: Face[][];
}

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Detection {
  readonly score: number;
  readonly box: { readonly width: number; readonly height: number };
}

type FaceFinder = (picture: string | Uint8Array) => Promise<Face[]>;

const MAX_SIDE = 1280;
/** The detector misses a face that fills the larger of these, and a far one at the smaller. */
const DETECTOR_SIDES = [416, 224];
/** A crowd costs time and tells nothing. */
const MOST_FACES = 4;
/** Among the 68 landmarks. */
const [JAW_LEFT, JAW_RIGHT, NOSE] = [2, 14, 30];

export async function findFaces(rack: Rack, { pictures, clip }: FaceSearch): Promise<FoundFaces> {
  const find = await rack.use(loadFaceFinder);
  const found: FoundFaces = { pictures: [], frames: [] };
  for (const path of pictures) found.pictures.push(await find(path));
  for (const frame of clip ? await extractFrames(clip.path, clip.frames, { maxSide: MAX_SIDE }) : []) {
    found.frames.push(await find(frame));
  }
  return found;
}

async function loadFaceFinder({ folder }: Rack): Promise<FaceFinder> {
  const [home, wasm] = await folder.unpacked(FACE_API);
  // The one build that holds its own TensorFlow.js is a script for browsers, so it is shown a web worker and not Node.
  const source = await Deno.readTextFile(join(home, "dist", "face-api.js"));
  const api = compileFunction(`${source}\nreturn faceapi;`, ["process", "WorkerGlobalScope"])(undefined, Object);
  api.env.setEnv({ ...api.env.createNodejsEnv(), readFile });
  api.tf.setWasmPaths(`${pathToFileURL(join(wasm, "dist"))}/`, true);
  api.tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  await api.tf.setBackend("wasm");
  for (const net of ["tinyFaceDetector", "faceLandmark68Net", "faceRecognitionNet"]) {
    await api.nets[net].loadFromDisk(join(home, "model"));
  }
  const sharp = await loadSharp();

  async function detect(input: unknown): Promise<Detection[]> {
    for (const inputSize of DETECTOR_SIDES) {
      const found: Detection[] = await api.tinyFaceDetector(input, { inputSize, scoreThreshold: 0.4 });
      if (found.length > 0) return found.sort((a, b) => b.box.width - a.box.width).slice(0, MOST_FACES);
    }
    return [];
  }

  return async (picture) => {
    const { data, info } = await sharp(picture).rotate()
      .resize(MAX_SIDE, MAX_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten().toColourspace("srgb").raw().toBuffer({ resolveWithObject: true });
    const input = api.tf.tensor3d(new Float32Array(data), [info.height, info.width, 3]);
    try {
      const detections = (await detect(input)).map((detection) => ({ detection }));
      const described: { detection: Detection; landmarks: { positions: Point[] }; descriptor: Float32Array }[] =
        await new api.DetectAllFaceLandmarksTask(detections, input, false).withFaceDescriptors();
      return described.map(({ detection: { box, score }, landmarks: { positions }, descriptor }) => {
        const [left, right] = [JAW_LEFT, JAW_RIGHT].map((jaw) =>
          Math.hypot(positions[jaw].x - positions[NOSE].x, positions[jaw].y - positions[NOSE].y)
        );
        const turn = Math.abs(left - right) / (left + right);
        return { width: box.width, share: box.height / info.height, score, turn, features: [...descriptor] };
      });
    } finally {
      input.dispose();
    }
  };
}
