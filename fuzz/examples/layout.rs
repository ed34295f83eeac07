//! A layout on the first line, and its input below.
#![no_main]

use mazeways::{Blocks, Reader, Role};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (layout, input) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(reader) = Reader::new().symbol(Role::Wall, "1").unwrap().layout(layout) {
        assert!(reader.read(input.as_bytes()).take(20).count() > 0);
        assert!(reader.strict().blocks(Blocks::Mazes).read(input.as_bytes()).take(20).count() > 0);
    }
    // The first line again, as the names of symbols.
    if let Ok(reader) = Reader::new().symbol(Role::Wall, layout) {
        assert!(reader.read(input.as_bytes()).take(20).count() > 0);
    }
});
