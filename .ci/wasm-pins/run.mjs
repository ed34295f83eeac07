// node run.mjs MODULE.wasm
import { readFileSync } from "node:fs";

// No imports are given, so a library that wanted a clock or a file would not load.
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const start = instance.exports.pin_differences() >>> 0;
const bytes = new Uint8Array(instance.exports.memory.buffer, start);
const differences = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));

console.log(differences || "wasm32 gives every pinned result");
process.exitCode = differences ? 1 : 0;
