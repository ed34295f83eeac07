//! Fences that are not posts and walls, and the maps and scenarios of Moving AI.

use mazeways::{Budget, Cell, Ends, Maze, Reader, Role};

use crate::plain::Plain;
use crate::random::Random;

/// A maze of rooms, all of them connected, with a few loops.
fn fenced(seed: u64) -> Plain {
    let mut random = Random::new(seed);
    let side = random.within(5..=9);
    let blocks = random.braided(2 * side - 1, 8).open;
    let mut plain = Plain::new(vec![vec![true; side]; side]);
    for room in plain.cells() {
        for next in [Cell::new(room.row + 1, room.col), Cell::new(room.row, room.col + 1)] {
            if plain.is_open(next) && !blocks[room.row + next.row][room.col + next.col] {
                plain.fences.insert((room, next));
            }
        }
    }
    plain
}

/// Whether there is a wall above, right of, below and left of `room`.
fn walls(plain: &Plain, room: Cell) -> [bool; 4] {
    [(-1, 0), (0, 1), (1, 0), (0, -1)].map(|(down, right)| {
        let next =
            Cell::new(room.row.wrapping_add_signed(down), room.col.wrapping_add_signed(right));
        !plain.neighbours(room).any(|other| other == next)
    })
}

fn lines(plain: &Plain, room: impl Fn([bool; 4]) -> String) -> Vec<String> {
    let rooms: Vec<String> = plain.cells().into_iter().map(|at| room(walls(plain, at))).collect();
    rooms.chunks(plain.open.len()).map(|row| row.concat()).collect()
}

fn error(text: &str) -> String {
    text.parse::<Maze>().unwrap_err().to_string()
}

#[test]
fn micromouse_numbers() {
    for seed in 0..50 {
        let plain = fenced(seed);
        let line = |room: Cell| {
            let [north, east, south, west] = walls(&plain, room).map(u8::from);
            let y = plain.open.len() - 1 - room.row;
            format!("{} {y} {north} {east} {south} {west}\n", room.col)
        };
        let mut lines: Vec<String> = plain.cells().into_iter().map(line).collect();
        assert_eq!(lines.concat().parse::<Maze>().unwrap(), plain.maze());
        lines.sort();
        assert_eq!(lines.concat().parse::<Maze>().unwrap(), plain.maze());
        assert!(error(&lines[1..].concat()).contains("x 0, y 0 has no line"));
        assert!(error(&(lines.concat() + &lines[3])).contains("has a line already"));
        lines[0] =
            if lines[0].starts_with("0 0 1") { "0 0 0 0 1 1\n" } else { "0 0 1 0 1 1\n" }.into();
        assert!(error(&lines.concat()).contains("differ about the wall"));
    }
    assert!(
        error("0 0 1 0 1 1\n0 1 0 0 1 1\n1 0 0 0 0 0\n1 1 0 0 0 0\n0 0 0 0 0 0").contains("--wall")
    );
}

#[test]
fn underscores_and_bars() {
    for seed in 0..200 {
        let plain = fenced(seed);
        let (width, filler) = [(1, " "), (1, "_"), (2, " "), (3, "_")][seed as usize % 4];
        let rows = lines(&plain, |[_, right, below, _]| {
            let floor = if below { "_" } else { " " };
            floor.repeat(width)
                + if right {
                    "|"
                } else if below {
                    filler
                } else {
                    " "
                }
        });
        let top = vec!["_".repeat(width); rows.len()].join(filler);
        for (indent, top_indent) in [("", " "), ("", ""), ("    ", "     ")] {
            let rows: String = rows.iter().map(|row| format!("{indent}|{row}\n")).collect();
            let text = format!("{top_indent}{top}\n{rows}");
            assert_eq!(text.parse::<Maze>().unwrap(), plain.maze(), "{text}");
        }
    }
    let gaps: Maze = " _ _\n _  |\n|  _|".parse().unwrap();
    assert_eq!((gaps.start(), gaps.exits()), (Cell::new(0, 0), &[Cell::new(1, 0)][..]));
    let marked: Maze = " __ __\n|S_|  |\n|E_ __|".parse().unwrap();
    assert_eq!(marked.route(&Budget::new()).unwrap(), None);
}

#[test]
fn box_drawing_that_shows_passages() {
    let shapes: Vec<char> = "┼┬┤┐┴─┘╴├┌│╷└╶╵ ".chars().collect();
    let mut read = 0;
    for seed in 0..200 {
        let plain = fenced(seed);
        let mut text = lines(&plain, |walls| {
            let shape = shapes[(0..4).map(|side| usize::from(walls[side]) << side).sum::<usize>()];
            format!("{shape}{}", if walls[1] { " " } else { "─" }.repeat(seed as usize % 2))
        })
        .join("\n");
        // With so few gaps in its outline, a drawing without marks is one of walls.
        let rim =
            |cell: &Cell| [cell.row, cell.col].iter().any(|&at| at % (plain.open.len() - 1) == 0);
        let gaps = plain.fences.iter().filter(|(a, b)| rim(a) && rim(b)).count();
        if seed % 3 == 0 && gaps > 0 {
            let letters: Vec<char> = text.trim_end().chars().collect();
            text = format!("S{}E", String::from_iter(&letters[1..letters.len() - 1]));
        } else if gaps < 3 {
            continue;
        }
        assert_eq!(text.parse::<Maze>().unwrap(), plain.maze(), "{text}");
        read += 1;
    }
    assert!(read > 150);
    let walls: Maze = "╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵".parse().unwrap();
    assert_eq!((walls.grid().rows(), walls.grid().cols()), (2, 3));
}

#[test]
fn water_is_crossed_only_from_water() {
    let map = b"type octile\nheight 2\nwidth 3\nmap\nWWW\n.S.\n";
    let pairs = [((0, 0), (0, 2)), ((1, 0), (0, 0)), ((0, 0), (1, 0)), ((1, 0), (1, 2))];
    let pairs = pairs.map(|(from, to)| (from.into(), to.into()));
    let lengths = |reader: Reader| {
        let maze = reader.ends(Ends::Neither).read(map).next().unwrap().unwrap().into_maze();
        let lengths = maze.distances_between(&pairs, &Budget::new()).unwrap();
        lengths
            .into_iter()
            .map(|length| length.map_or(0, |length| length.cells()))
            .collect::<Vec<_>>()
    };
    assert_eq!(lengths(Reader::new()), [3, 0, 0, 3]);
    assert_eq!(lengths(Reader::new().symbol(Role::Road, "W").unwrap()), [3, 2, 2, 3]);
    assert_eq!(lengths(Reader::new().symbol(Role::Wall, "W").unwrap()), [0, 0, 0, 3]);
}

#[test]
fn a_scenario_is_for_one_map() {
    let maze: Maze = "s.\n.e".parse().unwrap();
    let read = |second: &str| {
        let text = format!("version 1\n0\tmy a.map\t2 2 0 0 1 1 1.4\n1 {second} 2 2 0 0 1 0 1\n");
        Reader::new().read_scenario(text.as_bytes(), maze.grid())
    };
    assert_eq!(read("my a.map").unwrap().len(), 2);
    assert!(read("my b.map").unwrap_err().to_string().contains("`my b.map`"));
}
