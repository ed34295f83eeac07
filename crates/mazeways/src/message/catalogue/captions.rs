//! The lines above figures. A `noun` is "path" or "cycle".

crate::catalogue! {
    none(noun) { en: "no {noun}", zh: "没有{noun}" }
    none_in_part(noun) { en: "no {noun} in this part of the listing", zh: "列表的这一段中没有{noun}" }
    shortest(noun) { en: "a shortest {noun}", zh: "一条最短{noun}" }
    longest(noun) { en: "a longest {noun}", zh: "一条最长{noun}" }
    long(noun) { en: "a long {noun}", zh: "一条较长的{noun}" }
    nearest() { en: "no path; as near as possible", zh: "没有路径；尽量走近出口" }
    listed(noun, number) { en: "{noun} {number}", zh: "第 {number} 条{noun}" }
    sample(number) { en: "sample {number}", zh: "第 {number} 个样本" }
    with_cells(what, cells) { en: "{what}, {cells} {cells:cell|cells}", zh: "{what}，共 {cells} 格" }
    with_cost(what, cost) { en: "{what}, cost {cost}", zh: "{what}，代价 {cost}" }

    paths(count) { en: "{count} {count:path|paths}", zh: "{count} 条路径" }
    cycles(count) { en: "{count} {count:cycle|cycles}", zh: "{count} 条回路" }
    tours(count) { en: "{count} {count:tour|tours}", zh: "{count} 条巡游路线" }
    about(so_many) { en: "about {so_many}", zh: "约 {so_many}" }
    estimated(so_many) { en: "an estimated {so_many}", zh: "估计有 {so_many}" }

    to_exits() { en: "the length from each cell to the nearest exit", zh: "每个格子到最近出口的长度" }
    from_start(start) { en: "the length from {start} to each cell", zh: "从 {start} 到每个格子的长度" }
    from_starts() { en: "the length from the nearest start to each cell", zh: "从最近的起点到每个格子的长度" }
    query(number, length) { en: "query {number}: {length}", zh: "第 {number} 个查询：{length}" }

    board(rows, cols) { en: "{rows}x{cols}", zh: "{rows}x{cols} 棋盘上" }
    board_from(board, start) { en: "{board} from {start}", zh: "{board}从 {start} 出发" }
    board_to(board, end) { en: "{board} to {end}", zh: "{board}到 {end} 结束" }
    tour(board) { en: "a knight's tour of {board}", zh: "{board}的一条骑士巡游路线" }
    listed_tour(number, board) { en: "tour {number} of {board}", zh: "{board}的第 {number} 条巡游路线" }
    tour_count(so_many, board) { en: "{so_many} of {board}", zh: "{board}的骑士巡游：{so_many}" }
    no_tour(board, reason) { en: "no tour of {board}: {reason}", zh: "{board}的骑士巡游不存在：{reason}" }
    no_closed_tour(board, reason) {
        en: "no closed tour of {board}: {reason}",
        zh: "{board}的闭合巡游不存在：{reason}",
    }

    seed(seed) { en: "seed {seed}", zh: "随机种子 {seed}" }
    seed_and_case(seed, case) { en: "seed {seed}, case {case}", zh: "随机种子 {seed}，第 {case} 个迷宫" }

    many_paths() { en: "many paths", zh: "路径很多" }
    summary(rows, cols, paths) { en: "{rows}x{cols}, {paths}", zh: "{rows}x{cols}，{paths}" }
    with_shortest(what, length) { en: "{what}, shortest {length}", zh: "{what}，最短长度 {length}" }
}
