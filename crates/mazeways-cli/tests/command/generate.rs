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
}
