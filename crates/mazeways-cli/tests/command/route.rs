use crate::shell::{assert_fails, assert_prints, run};

const WIDE: &str = "mazeways generate 60 --walls 22 --seed 1 | mazeways route --longest";

#[test]
fn a_long_path_is_given_and_drawn_when_the_time_is_up() {
    let ran =
        run(&format!("{WIDE} --estimate --timeout 3 --draw long.svg -o long && cat long.svg"));
    let (before, bound) = ran.err.trim().split_once(", and none is longer than ").expect(&ran.err);
    let is_proved = before.ends_with(&format!(" {bound}"));
    assert!(ran.out.contains(if is_proved { "a longest path, " } else { "a long path, " }));
}

#[test]
fn only_the_longest_path_is_estimated() {
    assert_fails("mazeways route room --estimate", 2, "--longest");
    assert_fails("mazeways route room --longest --seed 1", 2, "--estimate");
}

#[test]
fn a_long_path_is_given_however_soon_the_time_is_up() {
    for mazes in ["--open 400", "--open 400 --closed", "<(cat room; echo; cat room)"] {
        let ran = run(&format!("mazeways route {mazes} --longest --estimate --timeout 0.000001"));
        assert!(ran.code == 0 && ran.out.starts_with('('), "{mazes}: {}", ran.err);
    }
}

#[test]
fn without_an_exit_every_length_is_from_the_nearest_start() {
    assert_prints("echo S...S | mazeways distance --all --unit moves", "0 1 2 1 0\n");
    assert_prints("echo ...E | mazeways distance --all --from 0,0 --from 0,3", "1 2 2 1\n");
    assert_prints("echo S..E | mazeways distance --all", "4 3 2 1\n");
}
