// Builds the library as WebAssembly, and puts it into `generated` with its glue.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const root = join(import.meta.dirname, "../..");
const generated = join(root, "web/generated");
const target = "wasm32-unknown-unknown";

function run(command, ...words) {
  const { status, error } = spawnSync(command, words, { cwd: root, stdio: "inherit" });
  if (error) console.error(`The page needs ${command}, which was not found: ${advice(command)}`);
  if (status !== 0) process.exit(1);
}

function advice(command) {
  return command === "cargo" ? "install Rust from https://rustup.rs" : "install it";
}

run("cargo", "--version");
// A folder of its own, since the compiler may be another.
const build = `build --locked --release -p mazeways-web --target ${target} --target-dir target/wasm`;
run("bash", ".ci/with-wasm32", "cargo", ...build.split(" "));
const built = `target/wasm/${target}/release/mazeways_web.wasm`;
run("cargo", ..."run --locked --profile tool -p mazeways-bindgen".split(" "), built, generated);

// The name does not end in .gz, which a server would unpack.
const wasm = readFileSync(join(generated, "mazeways_bg.wasm"));
writeFileSync(join(generated, "mazeways.bin"), gzipSync(wasm, { level: 9 }));
