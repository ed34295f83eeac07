//! What Linux tells of a process. On other systems these files are missing, and nothing is known.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(10);

/// Of a process together with its descendants.
#[derive(Default)]
pub(super) struct Usage {
    /// The time on any processor.
    pub(super) time: Duration,
    /// The bytes that are really held. Java and the sanitizers reserve far more addresses.
    pub(super) memory: u64,
    /// Whether some thread runs, or waits for a processor or a disk.
    pub(super) is_busy: bool,
}

pub(super) fn of(process: u32) -> Option<Usage> {
    let (mut usage, mut family) = (None, vec![process]);
    while let Some(process) = family.pop() {
        let folder = folder(process);
        let Some(fields) = stat(&folder) else { continue };
        let usage: &mut Usage = usage.get_or_insert_default();
        // Its own time and that of its ended children, each in user code and in the system.
        let ticks = fields.split(' ').skip(11).take(4).filter_map(|it| it.parse::<u32>().ok());
        usage.time += TICK * ticks.sum();
        let kilobytes = status(&folder, "VmRSS:").and_then(|it| it.parse::<u64>().ok());
        usage.memory += kilobytes.unwrap_or(0) << 10;
        usage.is_busy |=
            threads(process).any(|it| stat(&it).is_some_and(|it| it.starts_with(['R', 'D'])));
        family.extend(children(process));
    }
    usage
}

pub(super) fn children(process: u32) -> Vec<u32> {
    let lists: String = threads(process).filter_map(|it| read(&it.join("children"))).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// Whether this process ignores `signal`.
#[cfg(unix)]
pub(super) fn is_ignored(signal: i32) -> Option<bool> {
    let ignored =
        u128::from_str_radix(&status(&folder(std::process::id()), "SigIgn:")?, 16).ok()?;
    Some(ignored >> (signal - 1) & 1 == 1)
}

fn folder(process: u32) -> PathBuf {
    format!("/proc/{process}").into()
}

fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder(process).join("task")).into_iter().flatten().flatten().map(|it| it.path())
}

/// The fields after the name, which may itself hold anything.
fn stat(folder: &Path) -> Option<String> {
    Some(read(&folder.join("stat"))?.rsplit_once(") ")?.1.to_owned())
}

fn status(folder: &Path, key: &str) -> Option<String> {
    let text = read(&folder.join("status"))?;
    Some(text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.into())
}

fn read(file: &Path) -> Option<String> {
    fs::read(file).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}
