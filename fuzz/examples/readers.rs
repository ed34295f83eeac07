//! Any bytes, as a maze, a list of cells, boards and a scenario.
#![no_main]

use mazeways::{Blocks, Ends, Grid, Reader, Role};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let ones = Reader::new().ends(Ends::ManyStarts).symbol(Role::Wall, "1").unwrap();
    let words = Reader::new().ends(Ends::ManyStarts).keep_symbols().blocks(Blocks::Mazes);
    let words = words.symbol(Role::Wall, "True,x\\").unwrap().symbol(Role::Road, " ").unwrap();
    let (road, masks) = (Reader::new().symbol(Role::Road, "0"), Reader::new().masks("NESW"));
    let strict = Reader::new().strict().blocks(Blocks::Join);
    for reader in [Reader::new(), strict, ones, words, road.unwrap(), masks.unwrap()] {
        for reading in reader.read(input) {
            match reading {
                Ok(reading) => assert!(!reading.starts().is_empty()),
                Err(error) => assert!(error.to_string().contains("help: ")),
            }
        }
    }
    let reader = Reader::new();
    drop(reader.read_cells(input));
    drop(reader.read_scenario(input, &Grid::open(2, 3).unwrap()));
    reader.read_boards(input).1.for_each(drop);
});
