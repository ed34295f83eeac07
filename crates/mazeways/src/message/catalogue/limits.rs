//! How far work has got, why it was given up, and what to ask instead.

crate::catalogue! {
    done(done, what) { en: "{done} {what}", zh: "{what}：{done}" }
    done_of(done, total, what) { en: "{done} of {total} {what}", zh: "{what}：{done}/{total}" }
    roughly(progress, power) {
        en: "{progress} (roughly 1e{power} paths)",
        zh: "{progress}（大约 1e{power} 条路径）",
    }
    stopped(progress) { en: "stopped at {progress}", zh: "计算已中止，{progress}" }
    memory(needed, limit) {
        en: "this is expected to need at least {needed} of memory, and the limit is {limit}",
        zh: "预计至少需要 {needed} 内存，而上限是 {limit}",
    }
    raise_memory() { en: "raise {--memory}", zh: "请调高 {--memory}" }
    raise_memory_or(instead) {
        en: "raise {--memory}, or {instead}",
        zh: "请调高 {--memory}，或者{instead}",
    }
    out_of_reach() {
        en: "this is out of reach: it would take far more memory than a machine has",
        zh: "问题规模太大：所需内存远远超过一台计算机的容量",
    }
    too_slow() { en: "this would take too long", zh: "所需时间太长" }
    no_such_maze(tries) {
        en: "found no maze with such paths, in {tries} {tries:try|tries}",
        zh: "尝试了 {tries} 次，没有找到路径符合要求的迷宫",
    }
    too_few_mazes(found) {
        en: "found only {found} different {found:maze|mazes}"
            => "ask for fewer {--cases} or a larger size; {--kind perfect} makes far fewer than \
                {--kind uniform}",
        zh: "只找到 {found} 个互不相同的迷宫"
            => "请减少 {--cases} 或加大尺寸；{--kind perfect} 能生成的迷宫比 {--kind uniform} 少得多",
    }
    no_estimate(reason) {
        en: "no reliable estimate can be given: {reason}",
        zh: "无法给出可靠的估计值：{reason}",
    }
}

crate::catalogue! {
    static BLOCK_TOO_LARGE {
        en: "a part of the maze that cannot be counted exactly spans over 250,000 cells",
        zh: "迷宫中无法精确计数的部分超过了 25 万个格子",
    }
    static PATHS_DIVIDE {
        en: "the paths divide among parts of this maze in a way that the method cannot follow",
        zh: "路径分散在迷宫的几个部分之间，估计算法无法跟踪它们的分布",
    }
    static SAMPLES_DIED { en: "all samples met dead ends", zh: "所有样本都走进了死胡同" }
    static NO_FAST_METHOD {
        en: "this may take very long: with several checkpoints, one-way moves or octile costs, no \
             fast method is known for the shortest path through a checkpoint",
        zh: "这可能需要很长时间：有多个必经点、单向走法或斜向代价时，求经过必经点的最短路径没有已知的快速算法",
    }

    static ESTIMATE_COUNT {
        en: "give {--estimate} for a close count, or {--shortest} to count just the shortest paths",
        zh: "用 {--estimate} 求路径数的估计值，或用 {--shortest} 只统计最短路径",
    }
    static ESTIMATE_NOT_MODULO {
        en: "give {--estimate} in place of {--modulo} for a close count, or {--shortest} to count \
             just the shortest paths",
        zh: "把 {--modulo} 换成 {--estimate} 求估计值，或用 {--shortest} 只统计最短路径",
    }
    static ESTIMATE_SHARES {
        en: "give {--estimate} for each cell's share, or {--shortest} to count just the shortest paths",
        zh: "用 {--estimate} 估计经过每个格子的路径比例，或用 {--shortest} 只统计最短路径",
    }
    static ESTIMATE_SAMPLES {
        en: "give {--estimate} for nearly uniform paths, or {--shortest} to draw from the shortest",
        zh: "用 {--estimate} 做近似均匀的随机抽样，或用 {--shortest} 只从最短路径中抽样",
    }
    static ESTIMATE_LONGEST {
        en: "give {--estimate} for a long path, with a proved bound on the longest",
        zh: "用 {--estimate} 求一条较长的路径，并得到最长路径长度的严格上界",
    }
    static LIMIT_NOT_SKIP {
        en: "list from the first path, with {--limit} in place of {--skip}",
        zh: "把 {--skip} 换成 {--limit}，从第一条路径开始列出",
    }
    static LIMIT_OR_SHORTEST {
        en: "list from the first path, with {--limit} in place of {--skip}, or give {--shortest}",
        zh: "把 {--skip} 换成 {--limit}，从第一条路径开始列出，或加上 {--shortest}",
    }
    static NEARER_LENGTH {
        en: "ask for a length nearer to the shortest, or give {--shortest} in place of the length",
        zh: "改用更接近最短路径的长度，或用 {--shortest} 代替长度限制",
    }
    static ONLY_SHORTEST {
        en: "keep fewer paths: {--shortest} works at any size",
        zh: "缩小路径的范围：{--shortest} 适用于任意大小的迷宫",
    }
    static FEW_MOVES {
        en: "keep only paths of a few moves, with a small {--max-length}",
        zh: "用较小的 {--max-length}，只保留步数少的路径",
    }
    static NARROWER_MAZE {
        en: "try a narrower maze or one with more walls: wide open spaces are the cost, not the size",
        zh: "换一个更窄或墙更多的迷宫：计算量取决于大片空地的宽度，而不是迷宫的大小",
    }
    static FIRST_ESTIMATE {
        en: "try a smaller maze: the first estimate takes from a few seconds to a minute",
        zh: "换一个更小的迷宫：得到第一个估计值需要几秒到一分钟",
    }
    static PLAINER_RULES {
        en: "leave out some rules: these have only an exact answer, which may be out of reach. \
             {--estimate} needs one start, an exit, four-way moves, and no checkpoint or filter",
        zh: "去掉一些规则：当前规则下只能精确求解，而规模可能太大。\
             {--estimate} 要求有一个起点、有出口、按四个方向走，并且没有必经点和筛选条件",
    }
    static NARROWER_BOARD {
        en: "try a narrower board, or leave out {--count} for one tour",
        zh: "换一个更窄的棋盘，或去掉 {--count} 只求一条巡游路线",
    }
}
