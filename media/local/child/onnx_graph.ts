import { Buffer } from "node:buffer";

/** A field of a protocol buffer: its number, and a whole number, a text or a message. */
type Field = readonly [number, number | string | Uint8Array];

/** ONNX's codes for the types of tensors and of attributes. */
const ELEMENT = { float: 1, integer: 7 };
const [INT, INTS] = [2, 7];
const IR_VERSION = 9;
const OPERATOR_SET = 20;

/** Writes an ONNX model that holds only operations. Its weights are inputs, so they are never copied. */
export class OnnxGraph {
  readonly #nodes: Uint8Array[] = [];
  readonly #inputs = new Map<string, Uint8Array>();

  input(name: string, element: keyof typeof ELEMENT = "float"): string {
    this.#inputs.set(name, valueInfo(name, ELEMENT[element]));
    return name;
  }

  /** Adds an operation, and gives the name of its result. */
  add(operator: string, inputs: readonly string[], attributes: Record<string, number | number[]> = {}): string {
    const output = `${operator}_${this.#nodes.length}`;
    this.#nodes.push(message(
      ...inputs.map((name): Field => [1, name]),
      [2, output],
      [4, operator],
      ...Object.entries(attributes).map(([name, value]): Field => [5, attribute(name, value)]),
    ));
    return output;
  }

  toModel(output: string): Uint8Array {
    const graph = message(
      ...this.#nodes.map((node): Field => [1, node]),
      [2, "graph"],
      ...[...this.#inputs.values()].map((input): Field => [11, input]),
      [12, valueInfo(output, ELEMENT.float)],
    );
    return message([1, IR_VERSION], [7, graph], [8, message([2, OPERATOR_SET])]);
  }
}

function attribute(name: string, value: number | number[]): Uint8Array {
  if (typeof value === "number") return message([1, name], [3, value], [20, INT]);
  return message([1, name], ...value.map((each): Field => [8, each]), [20, INTS]);
}

function valueInfo(name: string, element: number): Uint8Array {
  return message([1, name], [2, message([1, message([1, element])])]);
}

function message(...fields: Field[]): Uint8Array {
  return Buffer.concat(fields.flatMap(([number, value]) => {
    if (typeof value === "number") return [varint(number << 3), varint(value)];
    const bytes = typeof value === "string" ? Buffer.from(value) : value;
    return [varint(number << 3 | 2), varint(bytes.length), bytes];
  }));
}

function varint(value: number): Uint8Array {
  return value < 128 ? Uint8Array.of(value) : Uint8Array.of(value & 127 | 128, ...varint(value >>> 7));
}
