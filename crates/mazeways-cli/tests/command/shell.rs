use std::path::Path;
use std::process::{Command, Stdio};

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_mazeways");

/// Runs `script` in `folder`, with the built command on the path.
pub(crate) fn run_in(folder: &Path, script: &str) -> Ran {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let mut bash = Command::new("bash");
    bash.args(["-o", "pipefail", "-c", script]).current_dir(folder).stdin(Stdio::null());
    let ran = bash
        .env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()))
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Ran { code: ran.status.code().unwrap_or(-1), out: text(ran.stdout), err: text(ran.stderr) }
}

/// Runs `script` in a new folder that holds `m`, a maze with four paths, and `room`, 30x30 and open.
pub(crate) fn run(script: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("m"), "3\ns..\n*..\n..e\n").unwrap();
    std::fs::write(folder.path().join("room"), room()).unwrap();
    run_in(folder.path(), script)
}

pub(crate) fn room() -> String {
    format!("s{}e\n", &(".".repeat(30) + "\n").repeat(30)[1..31 * 30 - 2])
}

#[track_caller]
pub(crate) fn assert_prints(script: &str, expected: &str) {
    let ran = run(script);
    assert_eq!((ran.code, ran.out.as_str()), (0, expected), "{script}\n{}", ran.err);
}

#[track_caller]
pub(crate) fn assert_fails(script: &str, code: i32, cause: &str) {
    let ran = run(script);
    assert!(ran.code == code && ran.err.contains(cause), "{script}\n{ran:?}");
}
