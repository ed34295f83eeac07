use crate::shell::{assert_fails, assert_prints, run};

/// These bytes are a promise: they may never change.
#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    for (flags, checksum) in [
        ("21x30 --kind perfect", "1452107893 1971"),
        ("21 --kind braided --as letters", "1419740094 2682"),
        ("15 --loops 2.5 --as hashes", "3293137816 738"),
        ("9x12 --as fence", "4114609257 2865"),
        ("9x12 --loops 20 --as fence", "2543900557 2865"),
        ("20 --kind scatter --as json", "259027223 4926"),
        ("20 --walls 60", "2180525205 1269"),
        ("12 --walls 35 --paths 10..20", "2268422315 477"),
        ("41 --kind braided --paths 1000..2000", "1833039730 5175"),
        ("12 --paths 50.. --as fence", "2372615078 3768"),
        ("30 --kind scatter --paths ..1000000", "2689224473 2799"),
    ] {
        assert_prints(
            &format!("mazeways generate {flags} --seed 2026 --cases 3 | cksum"),
            &format!("{checksum}\n"),
        );
    }
}

#[test]
fn cases_read_back_in_every_form() {
    for form in ["stars", "letters", "hashes", "fence", "json"] {
        for size in ["1x2", "2x1", "4x7"] {
            assert_prints(
                &format!("mazeways generate {size} --cases 3 --as {form} | mazeways count"),
                "1\n1\n1\n",
            );
        }
    }
}

#[test]
fn a_maze_reads_back_under_the_flags_that_made_it() {
    for (flags, start) in [("--base 1", "3,5"), ("--xy", "4,2"), ("--xy --base 1", "5,3")] {
        let generate = format!("mazeways generate 3x5 --seed 1 {flags} --from {start} --to a3");
        assert_prints(&format!("{generate} --as letters | tail -1"), &format!("({start})\n"));
        let route = |form| run(&format!("{generate} --as {form} | mazeways route {flags}")).out;
        let marked = route("stars");
        assert!(marked.starts_with('(') && marked == route("letters"), "{marked}");
    }
}

#[test]
fn the_seed_that_is_said_repeats_the_maze() {
    let first = run("mazeways generate 9");
    let seed: String = first.err.chars().filter(char::is_ascii_digit).collect();
    assert_prints(&format!("mazeways generate 9 --seed {seed}"), &first.out);
}

#[test]
fn a_small_maze_can_have_many_paths() {
    assert_prints("mazeways generate 3 --paths 12 --style json | mazeways count", "12\n");
}

#[test]
fn what_cannot_be_made_is_refused() {
    assert_fails("mazeways generate 9 --kind perfect --paths 2..3", 3, "--kind braided");
    assert_fails("mazeways generate 9 --paths 3..2", 2, "3..2");
    assert_fails("mazeways generate 9 --kind scatter --as fence", 2, "--kind perfect");
    assert_fails("mazeways generate 9 --kind perfect --loops 5", 2, "--kind braided");
    assert_fails("mazeways generate 20000", 2, "2^28");
    assert_fails("mazeways generate 9 --kind uniform --paths 2..3", 3, "--loops");
    assert_fails("mazeways generate 3 --distinct --cases 5 --kind uniform >/dev/null", 3, "only 4");
    assert_fails("mazeways generate 9 --from 9,0", 2, "outside");
    assert_fails("mazeways generate 9 --from any", 2, "--from random");
    assert_fails("mazeways generate 9 --from 8,8", 2, "one cell");
    assert_fails("mazeways generate 3 --from 1,1", 2, "--kind scatter");
    assert_fails("mazeways generate 6 --visit-all --as fence", 2, "--visit-all");
    assert_fails("mazeways generate 6 --visit-all --loops 5", 2, "--visit-all");
}

#[test]
fn ends_are_named_as_in_other_commands() {
    let room = "mazeways generate 2x3 --walls 0 --seed 1 --as hashes";
    assert_prints(&format!("{room} --from a1 --to c2"), "..E\nS..\n");
    assert_prints(&format!("{room} --from 1,2 --to 3,1 --base 1 --xy"), "..E\nS..\n");
}

#[test]
fn numbers_read_back_and_their_ends_are_said() {
    let mazes = "mazeways generate 7 --cases 2 --seed 1 --as numbers";
    assert_eq!(run(&format!("{mazes} | mazeways count --wall 1")).out, "1\n1\n");
    assert_eq!(run(&format!("{mazes} --from 2,2")).err.matches("--from 2,2 --to 6,6").count(), 1);
    assert_eq!(run(&format!("{mazes} --to random")).err.matches("--from 0,0 --to").count(), 2);
}

#[test]
fn a_length_holds_under_the_moves_that_are_given_again() {
    let mazes = "mazeways generate 8 --moves R,D,DR --length 12 --cases 2 --seed 1";
    assert_prints(&format!("{mazes} | mazeways distance --moves R,D,DR"), "12\n12\n");
    assert_fails("mazeways generate 8 --length ..14", 2, "at least 15");
}
