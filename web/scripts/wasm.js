// Builds the library as WebAssembly, and puts it into `generated` with its glue and the
// licence notices of all that the page holds.
import { spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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
const build = `build --locked --profile page -p mazeways-web --target ${target}`;
run("bash", ".ci/with-wasm32", "cargo", ...build.split(" "), "--target-dir", "target/wasm");
const built = `target/wasm/${target}/page/mazeways_web.wasm`;
run("cargo", ..."run --locked --profile tool -p mazeways-bindgen".split(" "), built, generated);

// The name does not end in .gz, which a server would unpack.
const wasm = readFileSync(join(generated, "mazeways_bg.wasm"));
writeFileSync(join(generated, "mazeways.bin"), gzipSync(wasm, { level: 9 }));

// The notices of the crates are there already. A package without one stops the build.
const { packages } = JSON.parse(readFileSync(join(root, "web/package-lock.json"), "utf8"));
for (const [place, { dev, version }] of Object.entries(packages)) {
  if (dev || !place) continue;
  const folder = join(root, "web", place);
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  if (!files.length) throw new Error(`${place} has no licence file`);
  const [rule, name] = ["=".repeat(72), place.split("node_modules/").at(-1)];
  const text = files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  const notice = `\n${rule}\n${name} v${version}, from npm\n${rule}\n\n${text}`;
  appendFileSync(join(generated, "licences.txt"), notice);
}
