//! The report on a maze.

crate::catalogue! {
    paths_of_another_maze() {
        en: "the paths are those of another maze than was read",
        zh: "这些路径不属于读入的迷宫",
    }

    // The rows of the table. Each value begins 12 columns in, and a Han character is 2 columns wide.
    form(value) { en: "form        {value}", zh: "输入形式    {value}" }
    size(rows, cols) { en: "size        {rows}x{cols}", zh: "大小        {rows}x{cols}" }
    symbols(value) { en: "symbols     {value}", zh: "符号        {value}" }
    starts(value) { en: "starts      {value}", zh: "起点        {value}" }
    exits(value) { en: "exits       {value}", zh: "出口        {value}" }
    rules(value) { en: "rules       {value}", zh: "规则        {value}" }
    note(value) { en: "note        {value}", zh: "说明        {value}" }
    shortest(length, paths) { en: "shortest    length {length}, {paths}", zh: "最短路径    长度 {length}，{paths}" }
    paths(value) { en: "paths       {value}", zh: "路径数      {value}" }
    unique(value) { en: "unique      {value}", zh: "路径唯一    {value}" }
    must_cross(value) { en: "must cross  {value}", zh: "必经的格子  {value}" }
    unused(value) { en: "unused      {value}", zh: "无路径经过  {value}" }

    rows_of_symbols() { en: "symbols", zh: "字符网格" }
    list() { en: "list", zh: "嵌套列表" }
    fence() { en: "fence", zh: "薄墙迷宫" }
    moving_ai() { en: "movingai", zh: "Moving AI 地图" }
    picture() { en: "picture", zh: "图片" }
    built() { en: "built", zh: "直接构造" }
    stored() { en: "stored", zh: "迷宫存档" }

    none() { en: "none", zh: "无" }
    and_more(cells, more) {
        en: "{cells} and {more} more, which {--style json} lists",
        zh: "{cells}，另有 {more} 个，可用 {--style json} 全部列出",
    }
    every_open_cell() { en: "every open cell", zh: "每一格空地" }
    from_the_first(starts) {
        en: "{starts}; the paths below are from the first",
        zh: "{starts}；以下的路径都从第一个起点出发",
    }
    open_cells(count) { en: "{count} open {count:cell|cells}", zh: "{count} 格空地" }

    yes() { en: "yes", zh: "是" }
    no_path() { en: "no: there is no path", zh: "否：没有路径" }
    forks(fork, one, other) {
        en: "no: from {fork} a shortest path goes on to {one}, and a second path to {other}",
        zh: "否：在 {fork} 处，一条最短路径走向 {one}，另一条路径走向 {other}",
    }
    begin_apart(one, other) {
        en: "no: a shortest path begins at {one}, and a second path at {other}",
        zh: "否：一条最短路径从 {one} 出发，另一条路径从 {other} 出发",
    }
    end_apart(one, other) {
        en: "no: a shortest path ends at {one}, and a second path at {other}",
        zh: "否：一条最短路径止于 {one}，另一条路径止于 {other}",
    }

    shortest_not_counted() { en: "paths not counted", zh: "条数未统计" }
    not_counted() {
        en: "not counted in a few seconds; `count` tries for longer",
        zh: "几秒钟内没有算完；`count` 会算得更久",
    }
    roughly(estimate) {
        en: "{estimate}; `count` with {--estimate} comes nearer",
        zh: "{estimate}；`count` 加上 {--estimate} 可以估计得更准",
    }
    not_found() {
        en: "unknown: not found in a few seconds; `count` with {--by-cell} tries for longer",
        zh: "未知：几秒钟内没有算完；`count` 加上 {--by-cell} 会算得更久",
    }

    only_moves(moves) { en: "only the moves {moves}", zh: "只能走 {moves}" }
    one_way() { en: "one-way cells", zh: "有单向格子" }
    costs() { en: "costs", zh: "格子有代价" }
    any_start() { en: "any start", zh: "起点任意" }
    any_end() { en: "any end", zh: "终点任意" }
    cycles() { en: "cycles", zh: "求回路" }
    via(cells) { en: "via {cells}", zh: "必须经过 {cells}" }
    in_order() { en: "in that order", zh: "按此顺序经过" }
    only_shortest() { en: "only the shortest", zh: "只取最短路径" }
    length(length) { en: "length {length}", zh: "长度为 {length}" }
    max_length(length) { en: "length at most {length}", zh: "长度不超过 {length}" }
    visit_all() { en: "over every cell", zh: "经过每一格空地" }
}
