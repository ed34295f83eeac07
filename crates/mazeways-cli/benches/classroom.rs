//! Times `stress` and `grade` on programs in C, and asserts their verdicts. It needs `cc`.
//!
//! `cargo bench -- classroom` runs just this.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const PROGRAMS: usize = 100;

fn main() {
    let mut wanted = std::env::args().skip(1).filter(|word| !word.starts_with('-')).peekable();
    if wanted.peek().is_some() && !wanted.any(|group| group == "classroom") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let buggy = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/buggy.c");
    let buggy = fs::read_to_string(buggy).unwrap();
    let right = buggy.replace("depth--;", "depth--; visited[row][col] = 0;");
    for (name, source) in [("buggy", buggy), ("right", right)] {
        fs::write(folder.join("p.c"), source).unwrap();
        let built =
            Command::new("cc").args(["-O2", "p.c", "-o", name]).current_dir(folder).status();
        assert!(built.unwrap().success());
    }
    println!("\n## classroom\n\n| Work | Time |\n|---|---|");
    let time = |work: &str, words: &[&str]| {
        let (mut command, began) = (Command::new(env!("CARGO_BIN_EXE_mazeways")), Instant::now());
        let ran = command.args(["--lang", "en"]).args(words).current_dir(folder).output().unwrap();
        println!("| {work} | {:.2} s |", began.elapsed().as_secs_f64());
        String::from_utf8(ran.stdout).unwrap()
    };
    let stress = |program| ["stress", "paths", "--seed", "1", "--", program];
    assert_eq!(time("`stress` of a right program", &stress("./right")), "right\n");
    assert!(time("`stress` of a buggy one", &stress("./buggy")).contains("never unmarks"));

    let programs = (0..PROGRAMS).map(|at| if at % 4 == 0 { "./buggy" } else { "./right" });
    let grade = Vec::from_iter(["grade", "paths", "--seed", "1"].into_iter().chain(programs));
    let table = time("`grade` of 75 right programs and 25 buggy ones", &grade);
    assert_eq!(table.matches("./right,20,20,right,\n").count(), PROGRAMS / 4 * 3);
    assert_eq!(table.matches("never unmarks").count(), PROGRAMS / 4);
}
