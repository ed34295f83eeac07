//! Why a path or a maze cannot be written as it was asked for.

crate::catalogue! {
    template_without_numbers(text) {
        en: "the cell text `{text}` has neither {{r}} nor {{c}} in it"
            => "write {{r}} for the row and {{c}} for the column",
        zh: "格子的写法 `{text}` 中既没有 {{r}}，也没有 {{c}}" => "请用 {{r}} 表示行号，用 {{c}} 表示列号",
    }
    cell_of_another_style() {
        en: "{--cell} and {--join} adjust the `cells` style only" => "leave out {--style}",
        zh: "{--cell} 和 {--join} 只对 `cells` 样式有效" => "请去掉 {--style}",
    }
    mark_of_another_style() {
        en: "{--mark} adjusts the `maze` style only" => "give {--style maze}",
        zh: "{--mark} 只对 `maze` 样式有效" => "请加上 {--style maze}",
    }
    blank_mark() {
        en: "a blank mark would not show" => "give a sign, as in {--mark *}",
        zh: "用空白作标记是看不见的" => "请给出一个符号，例如 {--mark *}",
    }
    mark_is_road(mark) {
        en: "the mark `{mark}` would not show, since it is the road" => "give another with {--mark}",
        zh: "标记 `{mark}` 与空地的符号相同，看不出路径" => "请用 {--mark} 换一个符号",
    }
    marked_tour() {
        en: "marks cannot show a tour, which is on every square" => "give {--style board}",
        zh: "巡游路线经过每一个格子，只做标记看不出走法" => "请用 {--style board}",
    }
    symbols_of_another_maze() {
        en: "the spelling has the symbols of another maze",
        zh: "这个输出样式用的是另一个迷宫的符号",
    }
    path_outside() {
        en: "a path must have a cell, and stay inside its grid",
        zh: "路径至少要有一个格子，而且不能走出网格",
    }

    /// `rule` is one of the nouns below.
    notation_lacks(notation, rule) {
        en: "the notation `{notation}` holds no {rule}" => "the notation `stored` holds any maze",
        zh: "`{notation}` 写法不能表示{rule}" => "迷宫存档（`stored` 写法）可以表示任何迷宫",
    }
    costs() { en: "costs", zh: "代价" }
    arrows() { en: "arrows", zh: "单向箭头" }
    list_of_moves() { en: "list of moves", zh: "自选的走法" }
    checkpoints() { en: "checkpoints", zh: "必经点" }
    cycles() { en: "cycles", zh: "回路" }
    free_ends() { en: "free ends", zh: "不固定的起点或终点" }
    thin_walls() { en: "walls between cells", zh: "格子之间的薄墙" }
    wall_cells() { en: "cells that are walls", zh: "占一整格的墙" }
    ends_but_corners() {
        en: "other ends than its first and last cell",
        zh: "左上角以外的起点或右下角以外的出口",
    }
    unmarkable_ends() {
        en: "maze that lacks an exit, or has an end on a wall or an exit at its start",
        zh: "没有出口、起点或出口在墙上、起点与出口重合的迷宫",
    }
}
