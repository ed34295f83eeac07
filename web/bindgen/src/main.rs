//! `mazeways-bindgen WASM FOLDER` writes the JavaScript glue, the final WebAssembly and the licence
//! notices of its crates into the folder.

use std::error::Error;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("expected WASM FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("mazeways").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)?;
    let notices = mazeways_notices::gather("mazeways-web", "wasm32-unknown-unknown")?;
    Ok(std::fs::write(Path::new(folder).join("licences.txt"), notices)?)
}
