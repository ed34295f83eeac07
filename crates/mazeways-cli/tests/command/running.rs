//! Pipes, files, signals, limits and exit codes.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::shell::{BINARY, assert_fails, assert_prints, room, run};

#[test]
fn a_closed_pipe_is_no_error() {
    let ran = run("mazeways paths room | head -c 5");
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "(0,1)", ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    assert_fails("mazeways paths m >/dev/full", 2, "No space");
    assert_fails("mazeways paths room -o /dev/full", 2, "No space");
}

#[test]
fn a_timeout_leaves_whole_lines() {
    let ran = run("mazeways paths room --timeout 0.05 | tail -c 8");
    assert_eq!((ran.code, ran.out.as_str()), (3, "(29,29)\n"));
    assert!(ran.err.contains("paths listed") && ran.err.contains("--limit"), "{}", ran.err);
}

#[test]
fn a_timeout_ends_the_wait_for_input() {
    let mut command = Command::new(BINARY);
    command.args(["paths", "--timeout", "0.05"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let _still_open = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn ctrl_c_leaves_whole_lines() {
    let mut command = Command::new(BINARY);
    command.arg("paths").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(room().as_bytes()).unwrap();
    let (mut out, mut text) = (child.stdout.take().unwrap(), vec![0; 10]);
    out.read_exact(&mut text).unwrap();
    assert_eq!(run(&format!("kill -INT {}", child.id())).code, 0);
    out.read_to_end(&mut text).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(text.ends_with(b"(29,29)\n"));
}

#[test]
fn the_output_file_is_replaced_only_by_a_whole_answer() {
    assert_prints(
        "echo old >o; mazeways paths room -o o --timeout 0.02; cat o; ls -A",
        "old\nm\no\nroom\n",
    );
    assert_prints("echo old >o; (cat m; echo 2) | mazeways paths -o o; cat o", "old\n");
    assert_prints("mazeways route m -o m --style moves && cat m", "RRDD\n");
    assert_prints(
        "touch o; ln -s o link; mazeways distance m -o link; test -L link && cat o",
        "5\n",
    );
}

#[test]
fn answers_before_an_error_stay() {
    let ran = run("(cat m; echo 2) | mazeways route --style moves");
    assert_eq!((ran.code, ran.out.as_str()), (2, "RRDD\n"));
}

#[test]
fn tables_and_boards_stand_an_empty_line_apart() {
    let two = "printf '1 2\\nse\\n1 2\\nes\\n' | mazeways";
    assert_prints(&format!("{two} distance --all"), "2 1\n\n1 2\n");
    assert_prints(&format!("{two} distance --all --style json"), "[[2,1]]\n[[1,2]]\n");
    assert_prints(&format!("{two} paths --style board"), "0 1\n\n1 0\n");
    assert_prints(&format!("{two} distance"), "2\n2\n");
}

#[test]
fn bad_usage_names_its_cause() {
    assert_fails("mazeways paths absent", 2, "absent");
    assert_fails("mazeways paths m --from 1", 2, "--from 3,4");
    assert_fails("mazeways paths m --to 3,3", 2, "--base 1");
    assert_fails("mazeways paths m --order UDL", 2, "each move once");
    assert_fails("mazeways paths m --from 0,1 --from 0,2", 2, "several starts");
    assert_fails("mazeways paths room --memory 1K", 3, "--memory");
}

#[test]
fn every_command_has_an_example_and_completions() {
    let help = run("mazeways --help").out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let completions = run("mazeways completions bash").out;
    for name in listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !matches!(*name, "" | "help"))
    {
        assert!(
            run(&format!("mazeways help {name}")).out.contains(&format!("mazeways {name} ")),
            "{name}"
        );
        assert!(completions.contains(name));
    }
}
