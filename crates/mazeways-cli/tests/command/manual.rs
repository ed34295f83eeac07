//! Every `console` block of the manual is run, and must print what it shows.

use std::fs;
use std::path::Path;

use crate::shell::run_in;

/// Each `$ ` line, with any `> ` lines that continue it, and the lines below.
fn examples(page: &str) -> Vec<(String, String)> {
    let mut found: Vec<(String, String)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match (line.strip_prefix("$ "), line.strip_prefix("> "), found.last_mut()) {
                (Some(command), _, _) => found.push((command.to_owned(), String::new())),
                (_, Some(more), Some((command, shown))) if shown.is_empty() => {
                    *command += &format!("\n{more}")
                }
                (_, _, example) => example.unwrap().1 += &format!("{line}\n"),
            }
        }
    }
    found
}

#[test]
fn examples_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap();
    let files = [root.clone(), root.join("docs")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut count = 0;
    for page in files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()))
    {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root.join("examples"), folder.path().join("examples")).unwrap();
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let command = command.replace("cargo run --release --", "mazeways");
            let printed = run_in(folder.path(), &format!("exec 2>&1\n{command}")).out;
            assert_eq!(printed, shown, "{}: {command}", page.display());
            count += 1;
        }
    }
    assert!(count > 0);
}
