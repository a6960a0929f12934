// The random functions of node:crypto, on the same draws as Math.random.
import { random } from "./random.js";

const { floor } = Math;

function randomInt(first: number, second?: number): number {
  const min = second === undefined ? 0 : first;
  const max = second ?? first;
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) throw new TypeError("randomInt takes whole numbers.");
  if (max <= min) throw new RangeError(`randomInt needs a max that is greater than its min, ${min}. It got ${max}.`);
  return min + floor(random() * (max - min));
}

function getRandomValues<Numbers extends Uint8Array | Uint16Array | Uint32Array>(numbers: Numbers): Numbers {
  const limit = 2 ** (8 * numbers.BYTES_PER_ELEMENT);
  for (let index = 0; index < numbers.length; index++) numbers[index] = floor(random() * limit);
  return numbers;
}

function randomBytes(count: number): Uint8Array {
  const bytes = getRandomValues(new Uint8Array(count));
  const view = new DataView(bytes.buffer);
  return Object.assign(bytes, {
    readUInt8: (at = 0) => view.getUint8(at),
    readUInt16BE: (at = 0) => view.getUint16(at),
    readUInt16LE: (at = 0) => view.getUint16(at, true),
    readUInt32BE: (at = 0) => view.getUint32(at),
    readUInt32LE: (at = 0) => view.getUint32(at, true),
  });
}

function randomUUID(): string {
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => randomInt(16).toString(16));
}

export const webCrypto = { getRandomValues, randomUUID };
export const nodeCrypto = { ...webCrypto, randomInt, randomBytes, webcrypto: webCrypto };
