//! Seeded results, which no release may change. Each line of the text files here is a label and a
//! fingerprint. Lines may be added, never changed.

mod corpus;

use corpus::Group;

fn hold(group: &Group) {
    let differences = group.differences();
    assert!(differences.is_empty(), "pinned results differ:\n{differences}");
}

#[test]
fn a_seed_keeps_its_samples_and_a_maze_its_longest_route() {
    hold(&corpus::PATHS);
}

#[test]
fn a_seed_keeps_its_mazes() {
    hold(&corpus::MAZES);
}

#[test]
fn a_board_keeps_its_tours() {
    hold(&corpus::TOURS);
}
