//! The stored form holds a maze with all its rules.

use mazeways::{Cell, Format, Grid, Maze, Moves, Notation, Reader, Role, Unit};

use crate::plain::Rule;
use crate::random::Random;
use crate::symbols::{fault_with, read_with};

/// Users keep such texts, so this one must be read for ever.
const VERSION_1: &str = r#"{"mazeways":1,"rows":3,"cols":4,"open":"3wc","fences":"AQgA","moves":"8:D,DL,L,UL,U,UR,R,DR","unit":"octile","start":[0,0],"exits":[[0,3],[2,3]]}"#;

const VERSION_1_WITH_RULES: &str = r#"{"mazeways":1,"rows":2,"cols":2,"open":"Dw","arrows":".D..","costs":[1,1,0,7],"moves":"RDL","unit":"cells","start":[0,0],"exits":[],"via":[[1,1],[0,1]],"in_order":true,"any_start":true,"any_end":true}"#;

fn sample() -> Maze {
    let walls = [Cell::new(1, 1), Cell::new(2, 3)];
    let mut grid = Grid::from_fn(3, 4, |cell| !walls.contains(&cell)).unwrap();
    grid.add_fence(Cell::new(0, 0), Cell::new(0, 1)).unwrap();
    grid.add_fence(Cell::new(1, 1), Cell::new(2, 1)).unwrap();
    let grid = grid.with_moves(Moves::EIGHT.in_order("D,DL,L,UL,U,UR,R,DR").unwrap());
    let exits = [Cell::new(0, 3), Cell::new(2, 3)];
    Maze::new(grid, Cell::new(0, 0), exits).unwrap().with_unit(Unit::Octile)
}

fn store(maze: &Maze) -> String {
    let mut text = Vec::new();
    Notation::Stored.write(&mut text, maze).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn version_1_is_read_and_written() {
    let reading = read_with(&Reader::new(), VERSION_1);
    assert_eq!((reading.maze(), reading.format()), (&sample(), Format::Stored));
    assert_eq!(store(&sample()).trim_end(), VERSION_1);

    let value: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let sorted_and_indented = format!("\u{feff}\n{value:#}\n").replace('\n', "\r\n");
    assert_eq!(sorted_and_indented.parse::<Maze>().unwrap(), sample());
}

#[test]
fn any_maze_comes_back_the_same() {
    let mut random = Random::new(1);
    let mut mazes = Vec::new();
    for turn in 0..600 {
        let side = random.within(1..=20);
        let mut plain = if turn % 4 == 0 { random.walls(side, 16, 50) } else { random.small() };
        plain.exits.truncate(random.within(0..=3));
        mazes.push(plain.maze().with_unit(Unit::ALL[turn % 3]));
    }
    let text: String = mazes.iter().map(store).collect();
    let reader = Reader::new();
    let back: Vec<Maze> = reader.read(text.as_bytes()).map(|r| r.unwrap().into_maze()).collect();
    assert_eq!(back, mazes);
}

#[test]
fn rules_are_stored_and_give_way_to_settings() {
    let mut grid = Grid::open(2, 2).unwrap().with_moves(Moves::only("RDL").unwrap());
    grid.set_arrow(Cell::new(0, 1), 'v').unwrap();
    grid.set_cost(Cell::new(1, 0), 0).unwrap();
    grid.set_cost(Cell::new(1, 1), 7).unwrap();
    let via = [Cell::new(1, 1), Cell::new(0, 1)];
    let fixed = Maze::corner_to_corner(grid).via_in_order(via).unwrap();
    let free = fixed.clone().with_any_start().with_any_end();
    assert_eq!(store(&free).trim_end(), VERSION_1_WITH_RULES);

    let with = |reader: Reader| read_with(&reader, VERSION_1_WITH_RULES).into_maze();
    assert_eq!(with(Reader::new()), free);
    assert_eq!(with(Reader::new().starts([Cell::new(0, 0)]).exits([Cell::new(1, 1)])), fixed);
    assert_eq!(with(Reader::new().via([via[0]])), free.clone().via([via[0]]).unwrap());
    assert_eq!(with(Reader::new().closed()), free.closed());

    for (from, to, cause) in [
        (".D..", ".D.", "`arrows` does not hold"),
        (".D..", ".v..", "`arrows` does not hold"),
        (",7]", ",1000000001]", "`costs` does not hold"),
        ("[]", "[[0,0]]", "more than one of"),
        ("[0,1]]", "[0,2]]", "(0,2) is outside"),
    ] {
        let (_, message) = fault_with(&Reader::new(), VERSION_1_WITH_RULES.replace(from, to));
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn any_rules_come_back_the_same() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let plain = random.ruled();
        let maze = plain.maze();
        let adopted = Reader::new().adopt(maze.clone()).map(|reading| reading.into_maze());
        for read in [store(&maze).parse::<Maze>(), adopted] {
            match plain.rule == Rule::Knight && !plain.arrows.is_empty() {
                true => assert!(read.unwrap_err().to_string().contains("knight cannot follow")),
                false => assert_eq!(read.unwrap(), maze),
            }
        }
    }
}

#[test]
fn an_order_without_checkpoints_is_refused_as_its_flag_is() {
    let text = store(&"s.\n.e".parse().unwrap()).replace('}', r#","in_order":true}"#);
    assert!(text.parse::<Maze>().unwrap_err().to_string().contains("there are none"));
}

#[test]
fn a_given_setting_wins_and_leaves_the_others() {
    let with = |reader: Reader| read_with(&reader, VERSION_1).into_maze();
    let changed = |from: &str, to: &str| VERSION_1.replace(from, to).parse::<Maze>().unwrap();
    let stored_moves = "8:D,DL,L,UL,U,UR,R,DR";
    assert_eq!(with(Reader::new().moves(Moves::FOUR)), changed(stored_moves, "4"));
    let usual_order = Reader::new().order("U,UR,R,DR,D,DL,L,UL").unwrap();
    assert_eq!(with(usual_order), changed(stored_moves, "8"));
    assert_eq!(with(Reader::new().unit(Unit::Cells)), changed("octile", "cells"));
    assert_eq!(with(Reader::new().starts([Cell::new(2, 0)])), changed("[0,0]", "[2,0]"));
    assert_eq!(with(Reader::new().exits([Cell::new(1, 2)])), changed("[0,3],[2,3]", "[1,2]"));

    let four_way_order = Reader::new().order("DLRU").unwrap();
    assert!(four_way_order.read(VERSION_1.as_bytes()).next().unwrap().is_err());
    for reader in [Reader::new().symbol(Role::Wall, "1"), Reader::new().layout("grid")] {
        assert!(fault_with(&reader.unwrap(), VERSION_1).1.contains("no symbols or layout"));
    }
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    for (from, to, cause) in [
        (r#"1,"rows":3"#, r#"2,"rows":{"n":3}"#, "unknown version 2"),
        (r#""rows""#, r#""portals":{"a":[1]},"rows""#, "unknown key `portals`"),
        (r#""rows":3"#, r#""rows":3,"rows":3"#, "stands twice"),
        (r#""unit":"octile","#, "", "lacks the key `unit`"),
        ("octile", "miles", "unknown unit `miles`"),
        ("8:", "6:", "unknown kind of moves `6`"),
        (":3,", ":-3,", "does not suit its key"),
        (":3,", ":0,", "has no cells"),
        (":3,", ":999999999,", "past the limit"),
        ("3wc", "3w", "`open` does not hold"),
        ("3wc", "3xc", "`open` does not hold"),
        ("AQgA", "AQ", "`fences` does not hold"),
        ("[2,3]", "[3,3]", "(3,3) is outside"),
        ("]]}", "]", "ends too soon"),
        ("]]}", "]],é}", "not valid JSON"),
    ] {
        let (_, message) = fault_with(&Reader::new(), VERSION_1.replace(from, to));
        assert!(message.contains(cause), "{cause}: {message}");
    }
    assert!((0..VERSION_1.len()).all(|len| VERSION_1[..len].parse::<Maze>().is_err()));
}
