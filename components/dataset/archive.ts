import {strFromU8, strToU8, unzipSync, zipSync} from "fflate";

const ARRAYS = {Float64Array, Float32Array, Int32Array, Uint32Array, Uint16Array, Uint8Array};

/** Plain values as one zip file. Typed arrays stay binary, so every digit survives and the page parses little. */
export function pack(values: readonly unknown[]): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  values.forEach((item, index) => {
    let count = 0;
    const json = JSON.stringify(item, (_key, value) => {
      if (!ArrayBuffer.isView(value)) return value;
      files[`${index}/${++count}`] = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      return {typedArray: value.constructor.name, file: count};
    });
    files[`${index}/value.json`] = strToU8(json);
  });
  // A fixed date gives the same bytes for the same values.
  return zipSync(files, {level: 4, mtime: "2020-01-01T12:00"});
}

/** The value at `index` of a file from `pack`. The others are not inflated. */
export function unpack<Value>(archive: ArrayBuffer | Uint8Array, index = 0): Value {
  const files = unzipSync(new Uint8Array(archive), {filter: ({name}) => name.startsWith(`${index}/`)});
  return JSON.parse(strFromU8(files[`${index}/value.json`]), (_key, value) =>
    value?.typedArray
      ? new ARRAYS[value.typedArray as keyof typeof ARRAYS](files[`${index}/${value.file}`].slice().buffer)
      : value
  );
}
