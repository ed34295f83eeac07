use crate::shell::{assert_fails, assert_prints, run};

#[test]
fn each_command_passes_its_own_check() {
    let mazes = "mazeways generate 5x6 --walls 25 --seed 1 --cases 6 >x; printf '2\\ns*\\n*e\\n' >>x; cat m >>x";
    for flags in [
        "paths x",
        "paths x --style board",
        "paths x --skip 1 --limit 2 --if-none -1",
        "paths x --shortest --moves 8 --style moves",
        "paths x --to border --base 1 --xy",
        "route x --longest --if-none 'no\\nway'",
        "route x --moves 8-cut --unit octile",
        "count x --modulo 7",
        "count x --by-length",
        "count x --by-cell",
        "distance x --all",
        "distance x --unit octile --moves 8",
        "tour 5 --count",
        "tour 3x4 --all --from any",
        "tour 5 --first --style chess",
        "tour 4 --if-none no",
        "tour --board m",
        "paths x --style maze",
        "paths x --style maze --mark '#' --moves 8 --limit 40",
        "paths x --style compass --moves knight --limit 9",
        "route x --style words --moves 8 --if-none NO",
        "route x --style board-json --longest",
        "tour 5 --style compass",
        "distance x --all --if-none 'no way'",
        "paths x --join '\\n-> '",
    ] {
        assert_prints(&format!("{mazes}; mazeways {flags} | mazeways check {flags}"), "right\n");
    }
    assert_prints("echo 5 2 2 5 0 1 6 0 0 >x; mazeways tour <x | mazeways check tour x", "right\n");
}

#[test]
fn the_flag_that_makes_an_answer_right_is_named() {
    for (kind, flags, hint) in [
        ("paths m", "--xy", "with --xy"),
        ("paths m", "--order DLRU", "with --order DLRU"),
        ("paths m --limit 1", "--order DLRU", "with --order DLRU"),
        ("paths m", "--base 1 --order DLUR --style arrows", "with --base 1 --order"),
        ("paths m --moves 8", "--order L,UL,U,UR,R,DR,D,DL", "with --order"),
        ("paths m", "| sed -n '1h;1!p;${x;p}'", "with --any-order"),
        ("distance m", "--unit moves", "with --unit moves"),
        ("count m --by-length", "--unit moves", "with --unit moves"),
        ("tour 5x6", "--base 1", "with --base 1"),
        ("route m --from 0,1", "| tr 012 123", "with --base 1, if that held for the answer alone"),
    ] {
        let ran = run(&format!("mazeways {kind} {flags} | mazeways check {kind}"));
        assert!(
            ran.code == 1 && ran.out.starts_with("wrong: ") && ran.out.contains(hint),
            "{kind} {flags}: {ran:?}"
        );
    }
    assert!(!run("echo 3 | mazeways check distance m").out.contains("help"));
}

#[test]
fn a_line_too_few_or_many_is_found_in_its_own_maze() {
    let judge = |edit| {
        run(&format!("printf '2\\ns*\\n.e\\n' | cat m - >x; mazeways paths x | sed {edit} | mazeways check paths x")).out
    };
    assert!(judge("4d").starts_with("wrong: case 1, line 4: a path is missing"));
    assert!(judge("4p").starts_with("wrong: case 1, line 5: this path is there twice"));
}

#[test]
fn a_line_for_a_maze_without_a_path_is_explained() {
    let ran = run(
        "printf '2\\ns*\\n*e\\n' | cat - m >x; printf 'Stuck\\nRRDD\\n' | mazeways check route x",
    );
    assert!(ran.out.contains("case 1") && ran.out.contains("--if-none"), "{ran:?}");
}

#[test]
fn a_bad_maze_is_an_error_and_a_bad_answer_is_wrong() {
    assert_fails("echo '?' >x; mazeways check route x m", 2, "unknown symbol");
    assert_fails("mazeways check route m nowhere", 2, "cannot read nowhere");
    assert_fails("mazeways check route m .", 2, "cannot read .");
    assert_fails("mazeways check route m m --cell {r}{c}", 2, "cannot be read back");
    assert_fails("mazeways check route - <m", 2, "both");
    let ran = run(r#"printf '"\xff\\' | mazeways check route m --style json -o v; echo $?; cat v"#);
    let (code, verdict) = ran.out.split_once('\n').unwrap();
    assert_eq!(
        (code, &serde_json::from_str::<serde_json::Value>(verdict).unwrap()["right"]),
        ("1", &false.into())
    );
}

#[test]
fn a_maze_is_marked_in_its_own_symbols_and_read_back() {
    for (maze, flags, marked) in [
        ("s..\n*..\n..e", "", "s++\n*.+\n..e\n"),
        ("S . .\n# . .\n. . E", "--mark X", "S X X\n# . X\n. . E\n"),
        ("0,0,0\n1,0,0\n0,0,0", "--wall 1 --mark 2", "0,2,2\n1,0,2\n0,0,0\n"),
        ("#####\n#S  #\n# # #\n#  E#\n#####", "--mark .", "#####\n#S..#\n# #.#\n#  E#\n#####\n"),
        ("[[0,0],[1,0]]", "--wall 1", "S+\n#E\n"),
        ("+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+", "", "#####\n#S++#\n###+#\n#E++#\n#####\n"),
    ] {
        let route = format!("echo '{maze}' >x; mazeways route x --style maze {flags}");
        assert_prints(&route, marked);
        let reading = if flags.contains("--wall") { "--wall 1" } else { "" };
        assert_prints(&format!("{route} | mazeways check route x {reading}"), "right\n");
    }
    assert_prints("mazeways paths m --style maze --limit 2", "s++\n*.+\n..e\n\ns++\n*++\n.+e\n");
    assert_fails("mazeways route m --style maze --mark .", 2, "would not show");
    assert_fails("mazeways route m --mark x", 2, "--style maze");
    assert_fails("mazeways tour 5 --style maze", 2, "board");
}

#[test]
fn a_maze_without_a_line_among_several_gets_a_note() {
    let mazes = "printf '2\\ns*\\n*e\\n' >none; cat none m >x";
    for command in ["route", "paths", "sample --seed 1"] {
        let notes = |flags| run(&format!("{mazes}; mazeways {command} {flags}")).err;
        assert!(notes("x").contains("maze 1") && notes("x --style json").contains("--if-none"));
        assert_eq!(notes("none"), "note: there is no path from the start to an exit\n");
        assert!(!notes("x --if-none -").contains("--if-none"));
    }
    assert!(run(&format!("{mazes}; mazeways count x --by-length")).err.contains("maze 1"));
    assert_prints(&format!("{mazes}; mazeways distance x --if-none No"), "No\n5\n");
}

#[test]
fn an_answer_in_another_encoding_is_unreadable_until_that_is_named() {
    let check = r"printf '\271\262 4 \314\365' | mazeways check count m";
    let ran = run(&format!("{check} --style json"));
    let is_told = ran.out.contains(r#""outcome":"unreadable""#) && ran.out.contains("--encoding");
    assert!(ran.code == 1 && is_told, "{ran:?}");
    assert_prints(&format!("{check} --encoding gbk"), "right\n");
}
