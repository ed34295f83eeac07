//! Every `console` block of the manual is run, and must print what it shows. Every link must
//! lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::run_in;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// The pages at the root, and at any depth of `docs`, each with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let (mut folders, mut pages) = (vec![root()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() && path.starts_with(root().join("docs")) {
                folders.push(path);
            } else if path.extension() == Some("md".as_ref()) {
                pages.push((path.clone(), fs::read_to_string(path).unwrap()));
            }
        }
    }
    pages
}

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

/// The lines of a page that stand outside its code blocks.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("\n```").step_by(2).flat_map(str::lines)
}

/// What the links and pictures of a page point at, less other sites.
fn targets(page: &str) -> impl Iterator<Item = &str> {
    let links = prose(page).flat_map(|line| line.split("](").skip(1));
    let pictures = prose(page).flat_map(|line| line.split("src=\"").skip(1));
    let targets = links.chain(pictures).filter_map(|rest| rest.split([')', '"']).next());
    targets.filter(|target| !target.contains("://"))
}

/// The anchors that GitHub makes of a page's headings.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    prose(page).filter(|line| line.starts_with('#')).map(|line| {
        let heading = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.chars().filter(|&it| it.is_alphanumeric() || "-_".contains(it)).collect()
    })
}

#[test]
fn examples_print_what_they_show() {
    let (mut count, mut faults) = (0, String::new());
    for (page, text) in pages() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root().join("examples"), folder.path().join("examples"))
            .unwrap();
        for (command, shown) in examples(&text) {
            let command = command.replace("cargo run --release --", "mazeways");
            let printed = run_in(folder.path(), &format!("exec 2>&1\n{command}")).out;
            if printed != shown {
                faults += &format!("{}: {command}\nshows\n{shown}", page.display());
                faults += &format!("but prints\n{printed}\n");
            }
            count += 1;
        }
    }
    assert!(count > 0 && faults.is_empty(), "{faults}");
}

#[test]
fn links_lead_somewhere_and_reach_every_page() {
    let (pages, mut reached, mut faults) = (pages(), Vec::new(), Vec::new());
    for (page, text) in &pages {
        for target in targets(text) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = |text: String| anchors(&text).any(|known| known == anchor);
            if !path.exists()
                || !(anchor.is_empty() || fs::read_to_string(&path).is_ok_and(has_anchor))
            {
                faults.push(format!("{}: {target} leads nowhere", page.display()));
            }
            reached.extend(path.canonicalize().ok().filter(|path| path != page));
        }
    }
    let orphans = pages.iter().filter(|(page, _)| !reached.contains(page));
    faults.extend(orphans.map(|(page, _)| format!("no page links to {}", page.display())));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
