use crate::shell::{assert_fails, assert_prints, run};

#[test]
fn starts_are_numbers_or_chess_squares() {
    assert_prints("mazeways tour 8 --from b1 | cut -c1-5", "(7,1)\n");
    assert_prints("mazeways tour 5x6 --from 6,1 --xy --base 1 --style chess | cut -c1-2", "f5\n");
    assert_fails("mazeways tour 8 --from i1", 2, "outside the 8x8 board");
    assert_fails("mazeways tour 8 --from 8,0", 2, "outside the 8x8 board");
    assert_fails("mazeways tour 100001", 2, "10^10");
}

#[test]
fn no_tour_is_an_answer_with_a_reason() {
    let ran = run("echo 5 0 1 4 0 0 1 0 0 | mazeways tour");
    assert_eq!((ran.code, ran.out.as_str()), (0, "(0,0)\n"));
    assert!(ran.err.contains("colour") && ran.err.contains("too small"), "{}", ran.err);
}

#[test]
fn holes_and_listings() {
    let ring = "printf '...\\n.*.\\n..s\\n' | mazeways tour --board -";
    assert_prints(&format!("{ring} --closed --first --style chess"), "c1 a2 c3 b1 a3 c2 a1 b3\n");
    assert_prints(&format!("{ring} --all --from any | wc -l | tr -d ' '"), "16\n");
    assert_fails("mazeways tour 8 --all --timeout 0.05 >/dev/null", 3, "ran out");
}

#[test]
fn the_board_may_be_a_file() {
    let ring = "printf '...\\n.*.\\n..s\\n' | mazeways tour - --closed --first --style chess";
    assert_prints(ring, "c1 a2 c3 b1 a3 c2 a1 b3\n");
    assert_prints("echo 3 0 0 | mazeways tour /dev/stdin --count", "0\n");
    assert_fails("mazeways tour 8y8", 2, "neither a size nor a file");
}
