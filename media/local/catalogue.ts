// Everything that `models install` fetches. The programs that run the models are here too, and not among the studio's
// dependencies, so that nobody who goes without the models downloads them.

/** A file of the models folder, pinned by its size and checksum. */
export interface ModelFile {
  /** Inside the folder, with forward slashes. */
  readonly path: string;
  readonly origin: "hub" | "npm";
  /** Its address there. */
  readonly address: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** An npm package as it was published. Only the files that `keep` matches are unpacked, and no script of it is run. */
export interface PackageFile extends ModelFile {
  readonly name: string;
  readonly keep: RegExp;
}

/** Packages that are unpacked side by side, so that they find each other. */
export type Library = readonly PackageFile[];

export interface ModelPart {
  readonly name: string;
  readonly licence: string;
  readonly files: readonly ModelFile[] | Library;
}

/** What must be installed for one ability. Packs may share parts. */
export interface ModelPack {
  readonly title: string;
  readonly purpose: string;
  readonly parts: readonly ModelPart[];
}

export function hubFile(repository: string, commit: string, file: string, bytes: number, sha256: string): ModelFile {
  const address = `${repository}/resolve/${commit}/${file}`;
  return { path: `${repository}/${file}`, origin: "hub", address, bytes, sha256 };
}

function npmFile(name: string, version: string, keep: RegExp, bytes: number, sha256: string): PackageFile {
  const file = `${name.split("/").at(-1)}-${version}.tgz`;
  return { path: `packages/${file}`, origin: "npm", address: `${name}/-/${file}`, bytes, sha256, name, keep };
}

const SYSTEM = `${Deno.build.os === "windows" ? "win32" : Deno.build.os}/${
  Deno.build.arch === "aarch64" ? "arm64" : "x64"
}`;

export const ONNX_RUNTIME: Library = [
  npmFile(
    "onnxruntime-node",
    "1.31.1",
    new RegExp(`^(package\\.json|dist/.+\\.js|bin/napi-v6/${SYSTEM}/.+)$`),
    115391311,
    "d7a3de2b1bba92614abc74af909cc0ba4f4dd5347735418794edeb58cfef2d22",
  ),
  npmFile(
    "onnxruntime-common",
    "1.31.1",
    /^(package\.json|dist\/cjs\/.+\.js(on)?)$/,
    72322,
    "967acac0c2a22122461e526aeda07305da7289d94f276920d8a6919483f07bfc",
  ),
];

const ONNX_PART: ModelPart = { name: "ONNX Runtime", licence: "MIT", files: ONNX_RUNTIME };

/** ONNX Runtime is no longer built for Intel Macs. */
const RUNS_ONNX: boolean = SYSTEM !== "darwin/x64";

export const WAV2VEC2: ModelFile = hubFile(
  "facebook/wav2vec2-base-960h",
  "22aad52d435eb6dbaf354bdad9b0da84ce7d6156",
  "model.safetensors",
  377607901,
  "8aa76ab2243c81747a1f832954586bc566090c83a0ac167df6f31f0fa917d74a",
);

const moonshineFile = hubFile.bind(
  null,
  "onnx-community/moonshine-base-ONNX",
  "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
);

export const MOONSHINE: Readonly<Record<"encoder" | "decoder" | "tokenizer", ModelFile>> = {
  encoder: moonshineFile(
    "onnx/encoder_model.onnx",
    80818781,
    "153e128e7abd64a74ee47f2c3f585c3171c4d46cbb368b032827934c4e01e779",
  ),
  decoder: moonshineFile(
    "onnx/decoder_model_merged_quantized.onnx",
    42498870,
    "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3",
  ),
  tokenizer: moonshineFile(
    "tokenizer.json",
    3761754,
    "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
  ),
};

export const FACE_API: Library = [
  npmFile(
    "@vladmandic/face-api",
    "1.7.15",
    /^(package\.json|dist\/face-api\.js|model\/(tiny_face_detector|face_landmark_68|face_recognition)_model.+)$/,
    12677476,
    "0d77fffeef362ef9c0939cf6c567f3a2e8e177f114fa257a3270cbd2e509b031",
  ),
  npmFile(
    "@tensorflow/tfjs-backend-wasm",
    "4.22.0",
    /^dist\/.+\.wasm$/,
    2460748,
    "5cd6f5e18657c12fb94f4ec3dcef485c8c1a9ca39f3ef1d261c1cb13c1a231c3",
  ),
];

const kokoroFile = hubFile.bind(
  null,
  "onnx-community/Kokoro-82M-v1.0-ONNX",
  "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
);

/** At full precision, since the 8-bit model is no faster on a CPU. */
export const KOKORO: Readonly<Record<"model" | "tokenizer", ModelFile>> = {
  model: kokoroFile("onnx/model.onnx", 325532232, "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb"),
  tokenizer: kokoroFile("tokenizer.json", 3497, "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34"),
};

/** Kokoro's own package, for its English voices alone. */
export const KOKORO_VOICES: Library = [
  npmFile(
    "kokoro-js",
    "1.2.1",
    /^voices\/[ab][fm]_\w+\.bin$/,
    26887218,
    "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860",
  ),
];

export const PRONUNCIATIONS: Library = [
  npmFile(
    "cmu-pronouncing-dictionary",
    "3.0.0",
    /^index\.js$/,
    950120,
    "ca16ac157e95277ffe1ca105a5ca2c833a15626024f15711c2a425da367b68ce",
  ),
  npmFile(
    "phonemize",
    "2.0.1",
    /^(package\.json|dist\/(en\/)?[^/]+\.(cjs|json))$/,
    875883,
    "36387585c3bdae3dc1ce4ea2595450ee8fda365730f4daf30da7fb1efe8c5400",
  ),
];

export const PACKS = {
  speech: {
    title: "Hearing",
    purpose: "checks the words of English speech, and marks where each Line falls",
    parts: [
      { name: "Moonshine base", licence: "MIT", files: Object.values(MOONSHINE) },
      { name: "wav2vec 2.0 base", licence: "Apache-2.0", files: [WAV2VEC2] },
      ONNX_PART,
    ],
  },
  faces: {
    title: "Faces",
    purpose: "checks each face against the Character's locked one",
    parts: [{
      name: "face-api, with dlib's face model and TensorFlow.js",
      licence: "MIT, CC0-1.0 and Apache-2.0",
      files: FACE_API,
    }],
  },
  voices: {
    title: "Voices",
    purpose: "speaks English dialogue for a table read",
    parts: [
      { name: "Kokoro 82M", licence: "Apache-2.0", files: Object.values(KOKORO) },
      { name: "Kokoro's voices", licence: "Apache-2.0", files: KOKORO_VOICES },
      {
        name: "The CMU Pronouncing Dictionary and phonemize",
        licence: "BSD-2-Clause, ISC and MIT",
        files: PRONUNCIATIONS,
      },
      ONNX_PART,
    ],
  },
} as const satisfies Record<string, ModelPack>;

export type PackName = keyof typeof PACKS;

/** The packs that can run on this kind of machine. */
export const PACK_NAMES: readonly PackName[] = (Object.keys(PACKS) as PackName[])
  .filter((name) => RUNS_ONNX || !partsOf([name]).includes(ONNX_PART));

/** Each once. */
export function partsOf(packs: readonly PackName[]): ModelPart[] {
  return [...new Set(packs.flatMap((name): readonly ModelPart[] => PACKS[name].parts))];
}

export function isLibrary(files: ModelPart["files"]): files is Library {
  return files.every(({ origin }) => origin === "npm");
}
