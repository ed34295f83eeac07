//! What is said of grids, boards, moves and units.

crate::catalogue! {
    outside_grid(cell, rows, cols) {
        en: "{cell} is outside the {rows}x{cols} grid",
        zh: "{cell} 不在 {rows}x{cols} 的网格内",
    }
    cells_run(first, last) { en: "cells run from {first} to {last}", zh: "格子的坐标从 {first} 到 {last}" }
    if_numbered_from_one() {
        en: "if yours are numbered from 1, give {--base 1}",
        zh: "如果你的坐标从 1 开始，请用 {--base 1}",
    }
    if_column_first() {
        en: "if the column comes first, give {--xy}",
        zh: "如果你的坐标先写列、后写行，请用 {--xy}",
    }
    needs_whole_lengths(question) {
        en: "{question} needs whole lengths, and octile ones are not" => "give {--unit cells} or {--unit moves}",
        zh: "{question}要求长度是整数，而斜走一步按 √2 计时，长度不是整数" => "请用 {--unit cells} 或 {--unit moves}",
    }
}
