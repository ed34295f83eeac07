//! Writes the licence notices, which `pyproject.toml` puts into the wheel.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    let notices = mazeways_notices::gather(env!("CARGO_PKG_NAME"), &env::var("TARGET")?)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("THIRD-PARTY-LICENSES.txt"), notices)?)
}
