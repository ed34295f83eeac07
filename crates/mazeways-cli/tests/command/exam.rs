//! `stress`, `tests` and `grade`, with programs that are shell scripts.

use crate::shell::{assert_fails, assert_prints, run};

const STRESS: &str = "mazeways stress paths --seed 1 --size 2..4 --cases 4";

/// The outcome and the reason for a program in `sh`.
fn verdict(flags: &str, script: &str) -> String {
    let ran = run(&format!("{STRESS} {flags} -- sh -c '{script}'"));
    assert_eq!(ran.code, i32::from(ran.out != "right\n"), "{ran:?}");
    ran.out.lines().next().unwrap_or_default().to_owned()
}

#[test]
fn each_way_to_end_has_its_outcome() {
    for (flags, script, expected) in [
        ("", "mazeways paths", "right"),
        ("", "mazeways paths --style moves; sleep 30 &", "right"),
        ("", "true", "wrong: "),
        ("", "echo gibberish 7 xyzzy", "unreadable: "),
        ("", "kill -SEGV $$", "crash: the program had a segmentation fault"),
        ("", "kill -TERM $$", "crash: the program was ended by signal 15"),
        ("", "echo oops >&2; exit 3", "crash: the program ended with exit code 3: `oops`"),
        ("", "yes", "too-much-output: "),
        ("", "yes >&2", "too-much-output: "),
        ("--time-limit 0.1", "while :; do :; done", "timeout: "),
        ("--time-limit 0.1", "sleep 30", "timeout: "),
    ] {
        let verdict = verdict(flags, script);
        assert!(verdict.starts_with(expected), "{script}: {verdict}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_takes_all_memory_is_ended() {
    let verdict = verdict("--memory 20M", "tail /dev/zero");
    assert!(verdict.starts_with("crash: the program took more than 20 MB"), "{verdict}");
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_left_running() {
    let program = "sh -c 'setsid sleep 60 & echo $! >>ids; sleep 60 & echo $! $$ >>ids; wait'";
    let survivors = "for id in $(cat ids); do test -d /proc/$id && echo $id; done; test -s ids";
    assert_prints(&format!("{STRESS} --time-limit 0.2 -- {program} >out; {survivors}"), "");
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let begin = format!(
            "{STRESS} --time-limit 50 -- {program} & until test -s ids; do sleep 0.01; done"
        );
        let script = format!("{begin}; kill -{signal} $!; wait $!; echo $?; {survivors}");
        assert_prints(&script, &format!("{code}\n"));
    }
}

#[test]
fn arguments_go_through_no_shell() {
    let ran = run(&format!("{STRESS} --style json -- echo '$(touch x) *'; test ! -e x"));
    assert!(ran.code == 0 && ran.out.contains(r#""output":"$(touch x) *\n""#), "{ran:?}");
    assert_fails(&format!("{STRESS} -- ./nowhere"), 2, "cannot start ./nowhere");
    assert_fails(&format!("{STRESS} -- m"), 2, "write `./m`");
}

#[test]
fn test_files_hold_what_the_command_prints() {
    for (question, inputs, reading) in [
        ("paths --style board --base 1 --if-none NO", "", ""),
        ("paths --style maze --via 1,1 --skip 1 --limit 3", "--as hashes", ""),
        ("paths --closed --moves 8 --style json", "", ""),
        ("paths --one-way --length 5", "--as json", ""),
        ("route --longest --wall X --road _ --to border", "--as letters", ""),
        ("route --cost numbers --from any --style moves", "", ""),
        ("count --moves RD --modulo 7 --style json", "--as numbers --hard", "--wall 1"),
        ("count --by-length --to any", "--as fence", ""),
        ("count --by-length --visit-all --style json", "", ""),
        ("count --by-cell --moves knight", "", ""),
        ("distance --xy --base 1 --if-none no --cost T=3", "", ""),
        ("distance --all --from 1,1 --style json", "", ""),
        ("distance --all --moves 8 --unit octile", "--as stars", ""),
        ("tour --first --style board --base 1 --first-step 0", "", ""),
        ("tour --all --limit 2 --style board --if-none NO", "", ""),
        ("tour --count --modulo 5", "", ""),
    ] {
        let tests =
            format!("mazeways tests {question} {inputs} --size 3x3..4x5 --cases 8 --seed 1 -o t");
        let each = format!("mazeways {question} {reading} <$i | cmp - ${{i%in}}out || exit");
        assert_prints(
            &format!("{tests} && for i in t/*.in; do {each}; done; ls t | wc -l | tr -d ' '"),
            "16\n",
        );
    }
}

#[test]
fn tests_replace_nothing_and_write_nothing_if_one_clashes() {
    let tests = "mazeways tests paths --size 2..3 --seed 1 -o t";
    assert_prints(
        &format!("mkdir t; echo mine >t/07.out; {tests}; echo $?; ls t; cat t/*"),
        "2\n07.out\nmine\n",
    );
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (flags, cause) in [
        ("paths --open 3", "--open"),
        ("paths --layout 'size grid'", "--layout"),
        ("paths --size 0..5", "--size"),
        ("paths --size 2..4 --via 7,7", "(7,7)"),
        ("paths --size 2..3 --length 50", "prove nothing"),
        ("paths --draw x.svg", "--draw"),
        ("paths --wall 1 --road 1", "a symbol of its own"),
        ("paths --as fence --wall X", "--wall cannot be used with --as fence"),
        ("paths --as fence --one-way", "--one-way"),
        ("route --cost numbers --road _", "--road"),
        ("distance --pairs m", "--pairs"),
        ("tour --as stars", "--as"),
        ("tour --size 9", "--hard"),
    ] {
        assert_fails(&format!("mazeways tests {flags} -o t"), 2, cause);
    }
}

#[test]
fn every_program_gets_its_row_as_text() {
    let make = r#"p() { printf '#!/bin/sh\n%s\n' "$2" >"$1"; chmod +x "$1"; }
        p true 'mazeways count'; p '=a,"b"' 'echo 0'; p $'\e[2J\n' 'exit 1'"#;
    let grade =
        r#"mazeways grade count --size 2..3 --cases 2 --seed 1 true none '=a,"b"' $'\e[2J\n'"#;
    let ran = run(&format!("{make}; {grade}"));
    let rows = [
        "program,passed,tests,outcome,reason",
        "true,2,2,right,",
        "none,0,2,crash,cannot start none",
        r#""'=a,""b""",1,2,wrong,"test 2: "#,
        "\u{fffd}[2J\u{fffd},0,2,crash,test 1: the program ended with exit code 1",
    ];
    let is_alike = ran.out.lines().zip(rows).all(|(line, row)| line.starts_with(row));
    assert!(ran.code == 0 && is_alike && ran.out.lines().count() == 5, "{ran:?}");
}

#[test]
fn no_order_is_named_on_the_evidence_of_one_maze() {
    let out = run(&format!("{STRESS} -- mazeways paths --order DRUL")).out;
    assert!(out.contains("in another order") && out.contains("with --order\n"), "{out}");
}

#[test]
fn a_long_reason_loses_its_middle() {
    let out = run("mazeways grade paths --size 80 --cases 1 --to 79,79 --seed 1 true").out;
    let row = out.lines().nth(1).unwrap();
    assert!(row.contains('…') && row.ends_with("(79,79)\"") && row.len() < 450, "{row}");
}

#[test]
fn a_missed_tour_is_drawn() {
    let drawn = |program| {
        run(&format!("mazeways stress tour --size 5 --from 0,0 --seed 1 --draw - -- {program}")).out
    };
    let (missed, crashed) = (drawn("true"), drawn("false"));
    assert!(missed.contains("S start") && missed.contains("E end"), "{missed}");
    assert!(crashed.contains("S start") && !crashed.contains("E end"), "{crashed}");
}
