//! What the reader says of an input.

crate::catalogue! {
    start_without_exit() {
        en: "there is a start, but no exit" => "mark an exit with E, or give {--to <ROW,COL>} or {--to border}",
        zh: "迷宫有起点，但没有出口" => "请用 E 标出出口，或者用 {--to <行,列>} 或 {--to border} 指定出口",
    }
}
