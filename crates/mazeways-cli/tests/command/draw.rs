use crate::shell::{assert_fails, assert_prints, run};

#[test]
fn a_plain_picture_has_no_text_but_its_ends() {
    assert_prints(
        "mazeways route m --draw a.svg --plain >/dev/null; grep -o '[^>]*</text' a.svg | sort",
        "E</text\nS</text\n",
    );
    assert_fails("mazeways route m --plain", 2, "--draw");
}

#[test]
fn every_command_draws_and_still_prints() {
    for command in [
        "paths m",
        "count m",
        "sample m --seed 1",
        "route m",
        "distance m",
        "tour 5",
        "tour 4",
        "tour 5 --count",
        "inspect m",
        "generate 5 --seed 1",
        "check count m <(echo 4)",
    ] {
        let script = format!(
            "mazeways {command} --draw p.svg && mazeways {command} --draw p.PNG >/dev/null && head -c4 p.svg && head -c4 p.PNG | tail -c3"
        );
        assert_prints(&script, &(run(&format!("mazeways {command}")).out + "<svgPNG"));
        let drawn = run(&format!("mazeways {command} --draw -")).out;
        assert!(drawn.lines().count() > 4 && !drawn.contains('\x1b'), "{drawn}");
    }
}

#[test]
fn an_endless_listing_has_its_sheet() {
    assert_prints("mazeways paths room --draw - | grep -c ^path", "36\n");
    assert_prints(
        "mazeways paths room --draw p.svg | head -1 >/dev/null; grep -c '<polyline' p.svg",
        "37\n",
    );
}

#[test]
fn colour_can_be_forced_and_forbidden() {
    assert!(run("NO_COLOR= CLICOLOR_FORCE=1 mazeways route m --draw -").out.contains('\x1b'));
    assert!(!run("NO_COLOR=1 CLICOLOR_FORCE=1 mazeways route m --draw -").out.contains('\x1b'));
}

#[test]
fn a_picture_that_cannot_be_made_is_refused_and_spares_the_old_one() {
    assert_fails("mazeways route m --draw p.jpg", 2, ".svg or .png");
    assert_fails("mazeways route m --draw p.svg -o ./p.svg", 2, "would replace");
    assert_fails("cp m p.png; mazeways route p.png --draw p.png", 2, "would replace");
    assert_fails("mazeways route m --draw no/p.svg", 2, "cannot write");
    assert_prints(
        "echo old >p.svg; mazeways tour 5000 --draw p.svg; echo $?; cat p.svg",
        "2\nold\n",
    );
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let picture = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/shares.svg");
    let draw = "mazeways generate 6x24 --walls 24 --seed 5 | mazeways count --draw p.svg";
    assert_prints(&format!("{draw} && cmp p.svg '{picture}'"), "422050200\n");
}

#[test]
fn a_picture_is_held_to_the_memory_limit() {
    assert_fails("mazeways route room --draw p.png --memory 2M", 3, "raise --memory");
    assert_prints(
        "mazeways route room --draw p.svg --memory 2M >/dev/null; head -c4 p.svg",
        "<svg",
    );
}

#[test]
fn a_maze_is_drawn_without_its_answer() {
    assert_prints("mazeways draw --open 2x3 --via 0,2 --plain", "S · *\n· · E\n");
    assert_prints("echo s.s.e | mazeways draw --plain --title -1-", "-1-\n\nS · S · E\n");
    assert_prints(
        "cat m m | mazeways draw --title 'A<B' -o p.svg; grep -o '[^>]*[:Be ][0-9]*</text' p.svg",
        "A&lt;B</text\nmaze 1</text\nmaze 2</text\n",
    );
    assert_prints("mazeways paths m --draw - --title Week | grep -c Week", "1\n");
    assert_fails("mazeways draw m -o p.txt", 2, ".svg or .png");
    assert_fails("cp m p.png; mazeways draw p.png -o p.png", 2, "--output would replace");
    assert_fails("mazeways route m --title Week", 2, "--draw");
    assert_prints("mazeways route m --draw p.png --title 迷宫; echo $?; ls", "2\nm\nroom\n");
}

#[test]
fn steps_are_numbered_apart_from_cells() {
    let row = "--open 1x10 --style board";
    let (from_0, from_1) = ("0 1 2 3 4 5 6 7 8 9\n", " 1  2  3  4  5  6  7  8  9 10\n");
    for command in ["paths", "route", "sample --seed 1"] {
        assert_prints(&format!("mazeways {command} {row} --first-step 1"), from_1);
        assert_prints(&format!("mazeways {command} {row} --first-step 0 --base 1"), from_0);
    }
    let drawn = run("echo 5 0 0 | mazeways tour --first-step 1 --draw -").out;
    assert!(drawn.contains("0  S1") && drawn.contains("E25"), "{drawn}");
    let check = "mazeways tour 5 --style board --first-step 1 | mazeways check tour 5";
    assert_prints(&format!("{check}; {check} --first-step 1"), "right\nright\n");
    assert!(run(&format!("{check} --first-step 0")).out.contains("should be numbered from 0"));
}
