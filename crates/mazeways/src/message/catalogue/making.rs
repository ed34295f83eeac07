//! What the generator says.

crate::catalogue! {
    one_cell() {
        en: "a 1x1 maze has no room for both a start and an exit",
        zh: "1x1 的迷宫放不下起点和出口两个格子",
    }
    no_range() {
        en: "expected 10..20, 10.., ..20 or 15",
        zh: "路径数应写成 10..20、10..、..20 或 15 这样的形式",
    }
    empty_range(fewest, most) {
        en: "no number of paths lies in {fewest}..{most}" => "write the smaller number first",
        zh: "路径数的范围 {fewest}..{most} 是空的" => "请把较小的数写在前面",
    }
    no_percentage(percent) {
        en: "{percent} is not a percentage from 0 to 100",
        zh: "百分比必须在 0 到 100 之间，不能是 {percent}",
    }
    percentage_of_another_kind() {
        en: "{--loops} is for {--kind braided} or {--kind uniform}, and {--walls} for {--kind scatter}",
        zh: "{--loops} 只用于 {--kind braided} 或 {--kind uniform}，{--walls} 只用于 {--kind scatter}",
    }
    fenced_scatter() {
        en: "a scatter maze has no fences" => "give {--kind perfect} or {--kind braided}",
        zh: "随机障碍迷宫不能有薄墙" => "请用 {--kind perfect} 或 {--kind braided}",
    }
    fenced_data_set() {
        en: "the walls of a data set are whole cells, so it cannot hold fences",
        zh: "数据集中的墙都占一整格，不能存放薄墙",
    }
    one_stroke_too_large(side) {
        en: "{--visit-all} makes mazes of up to {side} cells a side",
        zh: "使用 {--visit-all} 时，迷宫的边长最多为 {side} 格",
    }
    one_stroke_of_another_kind() {
        en: "{--visit-all} makes an open floor whose walls are whole cells"
            => "give it no fences, no {--loops}, and no kind but {--kind scatter}",
        zh: "{--visit-all} 生成的是一片空地，其中的墙都占一整格"
            => "请不要使用薄墙和 {--loops}；迷宫类型只能是 {--kind scatter}",
    }

    no_start(name, rows, cols) {
        en: "`{name}` is not a cell of a {rows}x{cols} grid" => "give {--from <ROW,COL>} or {--from random}",
        zh: "`{name}` 不是 {rows}x{cols} 网格中的格子" => "请用 {--from <行,列>} 或 {--from random}",
    }
    no_exit(name, rows, cols) {
        en: "`{name}` is not a cell of a {rows}x{cols} grid" => "give {--to <ROW,COL>} or {--to random}",
        zh: "`{name}` 不是 {rows}x{cols} 网格中的格子" => "请用 {--to <行,列>} 或 {--to random}",
    }
    ends_coincide() {
        en: "the start and the exit are one cell" => "give {--from} and {--to} different cells",
        zh: "起点和出口是同一个格子" => "请给 {--from} 和 {--to} 指定不同的格子",
    }
    ends_on_needed_walls() {
        en: "these ends fall on walls that a perfect maze of this size cannot do without"
            => "give {--from} and {--to} an even number of rows and columns from the top left, or give {--kind scatter}",
        zh: "起点或出口落在了墙上，而这个大小的完美迷宫不能没有这些墙"
            => "请让 {--from} 和 {--to} 与左上角相差偶数行、偶数列，或者改用 {--kind scatter}",
    }

    // What to ask for, where no maze was found with the wanted number of paths.
    part_other_ends() {
        en: "no wall fits between the ends; choose others with {--from} and {--to}",
        zh: "起点和出口之间放不下墙；请用 {--from} 和 {--to} 另选位置",
    }
    perfect_has_one_path() {
        en: "a perfect maze has one path; give {--kind braided} or {--kind scatter}",
        zh: "完美迷宫只有一条路径；请用 {--kind braided} 或 {--kind scatter}",
    }
    uniform_has_one_path() {
        en: "a uniform maze has one path; give it {--loops}",
        zh: "均匀随机的完美迷宫只有一条路径；请用 {--loops} 拆掉一些墙",
    }
    widen_or_other_walls() {
        en: "widen {--paths}, or try another size or other {--walls}",
        zh: "请放宽 {--paths} 的范围，或者调整迷宫的大小或 {--walls}",
    }
    widen_or_other_loops() {
        en: "widen {--paths}, or try another size, other {--loops}, or {--kind scatter}",
        zh: "请放宽 {--paths} 的范围，调整迷宫的大小或 {--loops}，或者改用 {--kind scatter}",
    }
}
