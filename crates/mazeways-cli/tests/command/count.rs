use crate::shell::{assert_fails, assert_prints, run};

#[test]
fn a_count_that_cannot_fit_is_refused_with_advice() {
    assert_fails("mazeways count room --memory 64M", 3, "--shortest");
    assert_prints("mazeways count room --memory 64M --shortest", "30067266499541040\n");
}

#[test]
fn a_refusal_asks_for_memory_only_where_that_would_do() {
    assert_fails("mazeways count --open 18 --memory 1M", 3, "raise --memory, or give --estimate");
    assert_fails("mazeways count --open 100", 3, "a machine has\nhelp: give --estimate");
}

#[test]
fn threads_do_not_change_a_sample() {
    let draw = |threads| {
        run(&format!("head -10 room | cut -c-10 | tr s . | mazeways sample --seed 5 --limit 4 --threads {threads}")).out
    };
    assert_eq!(draw(1).lines().count(), 4);
    assert_eq!(draw(1), draw(2));
}

#[test]
fn the_seed_that_is_said_repeats_the_sample() {
    let first = run("mazeways sample room --shortest");
    let seed: String = first.err.chars().filter(char::is_ascii_digit).collect();
    assert_prints(&format!("mazeways sample room --shortest --seed {seed}"), &first.out);
}

#[test]
fn an_endless_listing_is_warned_of() {
    assert_fails("mazeways paths room --timeout 3 >/dev/null", 3, "`sample`");
}

#[test]
fn an_estimate_never_passes_for_an_exact_count() {
    assert_prints("mazeways count --open 4 --estimate", "184\n");
    let near = run("mazeways count --open 21 --estimate").out;
    assert!(near.starts_with("about ") && near.contains("e96 (95%: "), "{near}");
    let json = run("mazeways count --open 21 --estimate --style json").out;
    assert!(json.starts_with(r#"{"exact":null,"log10":96."#), "{json}");
    assert!(run("mazeways sample --open 21 --estimate --seed 1").err.contains("near to uniform"));
    assert_prints("mazeways count --open 2 --estimate --by-cell", "1.0000 0.5000\n0.5000 1.0000\n");
    assert_fails("mazeways count --open 4 --estimate --modulo 7", 2, "--modulo");
    assert_fails("mazeways count --open 4 --error 5", 2, "--estimate");
}

#[test]
fn parts_are_combined_from_files_or_a_pipe() {
    let parts = "for i in 1 2; do mazeways count --open 12 --part $i/2 -o $i; done";
    let count = "182413291514248049241470885236\n";
    assert_prints(&format!("{parts}; mazeways combine 2 1"), count);
    assert_prints(&format!("{parts}; cat 1 2 | mazeways combine"), count);
    assert_fails(&format!("{parts}; mazeways combine 1"), 2, "part 2 of 2 is missing");
    assert_fails("mazeways count --open 4 --part 0/2", 2, "numbered from 1");
    assert_fails("mazeways count --open 4 --part 1/2 --by-cell", 2, "--by-cell");
}
