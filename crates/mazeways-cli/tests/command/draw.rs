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
