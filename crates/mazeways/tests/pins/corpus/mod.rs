//! The pinned questions. They use only the public API, and no file, clock or other
//! crate, so that the same code runs as WebAssembly.

mod mazes;
mod paths;
mod rules;
mod tours;

use mazeways::Cell;

pub(crate) const PATHS: Group =
    Group { file: "paths.txt", pinned: include_str!("../paths.txt"), ask: paths::ask };
pub(crate) const MAZES: Group =
    Group { file: "mazes.txt", pinned: include_str!("../mazes.txt"), ask: mazes::ask };
pub(crate) const TOURS: Group =
    Group { file: "tours.txt", pinned: include_str!("../tours.txt"), ask: tours::ask };

/// Some questions, and the file that holds their answers.
pub(crate) struct Group {
    file: &'static str,
    pinned: &'static str,
    ask: fn(&mut Answers),
}

impl Group {
    /// The pinned lines that were not given, after `-`, and the new ones, after `+`.
    pub(crate) fn differences(&self) -> String {
        let mut answers = Answers(Vec::new());
        (self.ask)(&mut answers);
        let given: Vec<&str> = answers.0.iter().map(String::as_str).collect();
        let pinned: Vec<&str> = self.pinned.lines().collect();
        let lost = pinned.iter().filter(|line| !given.contains(line)).map(|line| ('-', line));
        let new = given.iter().filter(|line| !pinned.contains(line)).map(|line| ('+', line));
        lost.chain(new).map(|(sign, line)| format!("{}: {sign} {line}\n", self.file)).collect()
    }
}

struct Answers(Vec<String>);

impl Answers {
    /// Notes how many lists of cells there are, their cells in all, and their FNV-1a hash.
    fn note(&mut self, label: &str, lists: mazeways::Result<Vec<Vec<Cell>>>) {
        let lists = match lists {
            Ok(lists) => lists,
            Err(why) => return self.0.push(format!("{label}: {why:?}")),
        };
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for list in &lists {
            let numbers = list.iter().flat_map(|cell| [cell.row, cell.col]).chain([list.len()]);
            for byte in numbers.flat_map(|number| (number as u32).to_le_bytes()) {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
        let cells: usize = lists.iter().map(Vec::len).sum();
        self.0.push(format!("{label}: {} of {cells} cells, {hash:016x}", lists.len()));
    }
}

/// A linear congruential generator, so that the questions depend on nothing outside this folder.
struct Lcg(u64);

impl Lcg {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((self.0 >> 33) % bound as u64) as usize
    }
}

/// In reading order.
fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}
