// wav2vec 2.0 gives the odds of each letter every 20 ms. Its publisher has weights and no ONNX graph, so that is here.

import { open } from "node:fs/promises";
import { LETTERS, SAMPLES_PER_STEP, type Spelling } from "../../speech/spelling.ts";
import { WAV2VEC2 } from "../catalogue.ts";
import type { Rack } from "./rack.ts";
import { type Feeds, loadOnnx, type Onnx, type Tensor } from "./onnx.ts";
import { OnnxGraph } from "./onnx_graph.ts";

export type Speller = (samples: Float32Array) => Promise<Spelling>;

const [WIDTH, HEADS, LAYERS] = [768, 12, 12];
const STRIDES = [5, 2, 2, 2, 2, 2, 2];
const POSITIONS = "wav2vec2.encoder.pos_conv_embed.conv";
/** A step needs this many samples beyond its own. */
const REACH = 80;
/** In steps. Memory grows with the stretch that is heard at once, so a long sound is heard in parts that overlap. */
const [PART, CONTEXT] = [600, 75];

export async function loadSpeller(rack: Rack): Promise<Speller> {
  const { folder } = rack;
  const onnx = await rack.use(loadOnnx);
  const weights = await readSafetensors(await folder.verified(WAV2VEC2), onnx);
  normalise(weights[`${POSITIONS}.weight_v`].data, weights[`${POSITIONS}.weight_g`].data);
  const session = await onnx.open(graph());
  const constants: Feeds = {
    ...weights,
    as_heads: onnx.integers([-1, HEADS, WIDTH / HEADS], [3]),
    as_rows: onnx.integers([-1, WIDTH], [2]),
    first_axis: onnx.integers([0], [1]),
    scale: onnx.floats(Float32Array.of((WIDTH / HEADS) ** -0.5), [1]),
  };
  const feeds = Object.fromEntries(session.inputNames.map((name) => [name, constants[name]]));

  return async (samples) => {
    const steps = Math.floor(samples.length / SAMPLES_PER_STEP);
    const odds = new Float32Array(steps * LETTERS.length);
    const part = Math.ceil(steps / Math.ceil(steps / PART));
    for (let start = 0; start < steps; start += part) {
      const end = Math.min(steps, start + part);
      const [from, to] = [Math.max(0, start - CONTEXT), Math.min(steps, end + CONTEXT)];
      const heard = new Float32Array((to - from) * SAMPLES_PER_STEP + REACH);
      heard.set(standardised(samples.subarray(from * SAMPLES_PER_STEP, to * SAMPLES_PER_STEP)));
      const [{ data }] = Object.values(
        await session.run({ ...feeds, sound: onnx.floats(heard, [1, 1, heard.length]) }),
      );
      odds.set(data.subarray((start - from) * LETTERS.length, (end - from) * LETTERS.length), start * LETTERS.length);
    }
    return { steps, odds };
  };
}

function graph(): Uint8Array {
  const onnx = new OnnxGraph();
  const layer = (name: string): string[] => [onnx.input(`${name}.weight`), onnx.input(`${name}.bias`)];
  const linear = (x: string, name: string): string => onnx.add("Gemm", [x, ...layer(name)], { transB: 1 });
  const norm = (x: string, name: string): string => onnx.add("LayerNormalization", [x, ...layer(name)]);
  const gelu = (x: string): string => onnx.add("Gelu", [x]);
  const turned = (x: string, ...perm: number[]): string => onnx.add("Transpose", [x], { perm });
  const shaped = (x: string, shape: string): string => onnx.add("Reshape", [x, onnx.input(shape, "integer")]);
  const batch = onnx.input("first_axis", "integer");
  const toRows = (x: string): string => turned(onnx.add("Squeeze", [x, batch]), 1, 0);

  let x = onnx.input("sound");
  for (const [index, stride] of STRIDES.entries()) {
    const name = `wav2vec2.feature_extractor.conv_layers.${index}`;
    x = onnx.add("Conv", [x, onnx.input(`${name}.conv.weight`)], { strides: [stride] });
    x = gelu(index === 0 ? onnx.add("InstanceNormalization", [x, ...layer(`${name}.layer_norm`)]) : x);
  }
  x = linear(norm(toRows(x), "wav2vec2.feature_projection.layer_norm"), "wav2vec2.feature_projection.projection");
  const positions = onnx.add("Conv", [
    onnx.add("Unsqueeze", [turned(x, 1, 0), batch]),
    onnx.input(`${POSITIONS}.weight_v`),
    onnx.input(`${POSITIONS}.bias`),
  ], { group: 16, pads: [64, 63] });
  x = norm(onnx.add("Add", [x, toRows(gelu(positions))]), "wav2vec2.encoder.layer_norm");

  for (let index = 0; index < LAYERS; index++) {
    const name = `wav2vec2.encoder.layers.${index}`;
    const [query, key, value] = ["q", "k", "v"].map((part) =>
      shaped(linear(x, `${name}.attention.${part}_proj`), "as_heads")
    );
    const scaled = onnx.add("Mul", [turned(query, 1, 0, 2), onnx.input("scale")]);
    const attention = onnx.add("Softmax", [onnx.add("MatMul", [scaled, turned(key, 1, 2, 0)])]);
    const attended = shaped(turned(onnx.add("MatMul", [attention, turned(value, 1, 0, 2)]), 1, 0, 2), "as_rows");
    x = norm(onnx.add("Add", [x, linear(attended, `${name}.attention.out_proj`)]), `${name}.layer_norm`);
    const wide = gelu(linear(x, `${name}.feed_forward.intermediate_dense`));
    x = norm(onnx.add("Add", [x, linear(wide, `${name}.feed_forward.output_dense`)]), `${name}.final_layer_norm`);
  }
  return onnx.toModel(onnx.add("LogSoftmax", [linear(x, "lm_head")]));
}

async function readSafetensors(path: string, onnx: Onnx): Promise<Record<string, Tensor>> {
  await using file = await open(path);
  const read = async (position: number, length: number): Promise<ArrayBuffer> =>
    (await file.read(new Uint8Array(length), 0, length, position)).buffer.buffer as ArrayBuffer;
  const headerLength = new DataView(await read(0, 8)).getUint32(0, true);
  const { __metadata__: _, ...header }: Record<string, { shape: number[]; data_offsets: [number, number] }> = JSON
    .parse(new TextDecoder().decode(await read(8, headerLength)));
  const tensors: Record<string, Tensor> = {};
  for (const [name, { shape, data_offsets: [start, end] }] of Object.entries(header)) {
    tensors[name] = onnx.floats(new Float32Array(await read(8 + headerLength + start, end - start)), shape);
  }
  return tensors;
}

/** These weights are stored as a direction and, for each place in the kernel, a length. */
function normalise(directions: Float32Array, lengths: Float32Array): void {
  const squares = new Float64Array(lengths.length);
  for (let index = 0; index < directions.length; index++) squares[index % lengths.length] += directions[index] ** 2;
  const scales = squares.map((sum, place) => lengths[place] / Math.sqrt(sum));
  for (let index = 0; index < directions.length; index++) directions[index] *= scales[index % lengths.length];
}

function standardised(samples: Float32Array): Float32Array {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / samples.length;
  return samples.map((sample) => (sample - mean) / Math.sqrt(variance + 1e-7));
}
