//! The licence notices of the crates that a build holds, from Cargo's list and the crates' own files.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// How the name of a file with a notice begins.
const NOTICES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

const PREFACE: &str = "\
mazeways holds the Rust standard library (MIT OR Apache-2.0, by the Rust Project Developers) and the
crates below. The crate dejavu holds the font DejaVu Sans. Their notices follow the list.

";

/// The notices for `package` as it is built for `target`. Call it from within the workspace.
pub fn gather(package: &str, target: &str) -> Result<String> {
    // The metadata has the folders, but only the tree leaves out what other packages switch on.
    let tree = cargo(&format!(
        "tree --package {package} --target {target} --edges normal,no-proc-macro --prefix none"
    ))?;
    let linked: BTreeSet<Vec<_>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {target}"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut list = String::from(PREFACE);
    // Many crates have the same text but for its spacing, and that is given once.
    let mut texts = BTreeMap::<String, (String, Vec<String>)>::new();
    for about in metadata["packages"].as_array().ok_or("cargo lists no packages")? {
        let field = |key: &str| about[key].as_str().unwrap_or_default();
        let (name, version) = (field("name"), format!("v{}", field("version")));
        if !linked.contains(&vec![name, &version]) {
            continue;
        }
        // Some crates come without a file, and then this line is all that they declare.
        let authors = about["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let facts = [field("license")].into_iter().chain(authors).chain([field("repository")]);
        let facts: Vec<_> = facts.filter(|fact| !fact.is_empty()).collect();
        writeln!(list, "{name} {version}: {}", facts.join(", "))?;

        let folder = Path::new(field("manifest_path")).parent().ok_or("a crate has no folder")?;
        for (file, text) in notices_in(folder)? {
            let words = text.split_whitespace().collect();
            texts.entry(words).or_insert((text, Vec::new())).1.push(format!("{name}/{file}"));
        }
    }
    for (text, files) in texts.into_values() {
        writeln!(
            list,
            "\n{0}\n{1}\n{0}\n\n{2}",
            "=".repeat(72),
            files.join("\n"),
            text.trim_end()
        )?;
    }
    Ok(list)
}

/// Each notice with its path, at any depth: that of a font lies beside the font.
fn notices_in(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let path = entry.path().strip_prefix(folder)?.to_string_lossy();
        let is_notice = path
            .to_uppercase()
            .split(['/', '\\'])
            .any(|name| NOTICES.iter().any(|start| name.starts_with(start)));
        if is_notice && entry.path().is_file() {
            found.push((path.into(), String::from_utf8_lossy(&fs::read(entry.path())?).into()));
        }
    }
    Ok(found)
}

fn cargo(words: &str) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let ran = cargo.args(words.split(' ')).stderr(Stdio::inherit()).output()?;
    if !ran.status.success() {
        return Err(format!("`cargo {words}` failed").into());
    }
    Ok(String::from_utf8(ran.stdout)?)
}
