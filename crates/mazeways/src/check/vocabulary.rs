//! The words that programs print around an answer, in English and Chinese, and what each means.

use std::sync::LazyLock;

use hashbrown::HashMap;

/// No Chinese word of the vocabulary has more characters.
pub(super) const LONGEST_CHINESE: usize = 4;

/// Declares each meaning together with its words.
macro_rules! meanings {
    ($($(#[$note:meta])* $name:ident $words:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(super) enum Meaning { $($(#[$note])* $name),* }
        const WORDS: &[(Meaning, &str)] = &[$((Meaning::$name, $words)),*];
    };
}

meanings! {
    /// Says nothing by itself.
    Filler "a an the of in on at for with by and as it its this that these those my our your i we \
        you be been was were has have had do does did can could will here below above such any \
        each through between using used via after when now so then please sorry ok okay done \
        complete completed finished finish ended logout terminated normally press key continue \
        close window console terminal reused tasks automatically debugging stops enable tools \
        options build execution executed successful successfully running run searching finding \
        solving looking calculating computing counting printing print printed list listing listed \
        show showing different distinct unique valid simple legal feasible available open full \
        whole final current first next last new int array vec np deque coordinates position \
        positions square sequence order direction directions taken take takes took need needs \
        needed required requires go goes walk covers long out given hello welcome goodbye bye \
        thanks thank ps top bottom corner inferior summary congratulations 的 了 地 和 与 及 在 \
        中 里 内 于 以 其 该 此 这 本 我 我们 你 您 请 已 已经 被 对 对于 按 按照 可 可以 能 需 \
        需要 要 经 经过 通过 使用 利用 用 走 走过 行走 移动 向 往 依次 分别 不同 简单 合法 有效 \
        可行的 可能的 找到的 完整 最终 当前 其中 抱歉 对不起 很遗憾 遗憾 恭喜 欢迎 谢谢 再见 你好 \
        开始 结束 完成 完毕 运行 执行 正在 正常 退出 任意 任何 键 继续 关闭 窗口 回车 打印 显示 \
        列出 列表 坐标 位置 顺序 序列 方向 计算 统计 寻找 查找 给定 这样 满足 符合 条件 左上角 \
        右下角 时 后 则 就 都 出发 调试 停止 自动 控制台 启用 工具 选项 跳 之间 次 没有更多"
    /// What a title is about.
    Topic "solver search dfs bfs depth breadth backtracking recursion recursive algorithm program \
        demo knight horse rat mouse pathfinding pathfinder labyrinth chess chessboard warnsdorff \
        dijkstra matrix 求解 求解器 搜索 深度优先 广度优先 深搜 广搜 回溯 回溯法 递归 算法 程序 \
        演示 骑士 马 马踏棋盘 跳马 老鼠 寻路 系统 矩阵 课程设计 数据结构"
    /// Something that is numbered, as in `Case 2`.
    Case "case test testcase maze board grid map problem query example sample row round homework \
        assignment exercise lab task project process scenario 迷宫 棋盘 地图 问题 测试 用例 样例 \
        案例 数据 组 题 作业 实验 练习 进程 情况 查询"
    /// Makes an ordinal of the number after it.
    Nth "第 编号 序号"
    /// A number may follow, of whatever is asked for.
    Result "answer answers ans result results res output value is are equals got 答案 结果 输出 \
        是 为 等于 得到"
    /// The same, but it also says that there is a path.
    There "there 有"
    Total "total totally altogether overall count counts counted cnt num number sum tot amount 共 \
        共有 总 总共 一共 共计 总计 合计 总数 数 数量 数目 个数 条数 种数 计数"
    /// A Chinese word for counting paths.
    Measure "条 种 个"
    /// An article, or a count in words.
    One "one 一条 一种 一个 一组"
    All "all every following follows 所有 全部 如下 以下 下列 下面 以上 上述 各"
    Way "path route way solution sol tour trail option 路径 路线 线路 路 通路 出路 道路 走法 方案 \
        方法 解 解法 解决方案 巡游 周游 遍历"
    Ways "paths routes ways solutions tours trails possibilities"
    /// Says that a way returns to its start.
    Closed "closed reentrant 闭合 封闭 闭环"
    /// A closed way, and several. Each is cut into those two words.
    Cycle "cycle circuit 回路 环"
    Cycles "cycles circuits"
    Length "length lengths len distance distances dist dis cost costs 长 长度 距离 路程 代价 花费"
    /// Numbered in `Step 2: …`, and a unit in `step = 2`.
    Step "step move jump"
    /// People count steps in moves or in cells.
    Steps "steps hops jumps 步 步数 步长 步骤"
    Moves "moves 移动次数 次移动"
    Cells "cells cell squares nodes points 格 格子 方格 单元格 节点 结点 点"
    Shortest "shortest minimum minimal min fewest best optimal cheapest 最短 最少 最小 最优 最佳"
    Longest "longest maximum max 最长 最大"
    Yes "yes true 是的 有解"
    /// Says that there is a path, unless it is negated.
    Found "found exists exist 找到 发现 存在 搜索到"
    /// The same, whatever it is said of.
    Solved "possible reached reachable solved solvable escaped success 可达 可解 连通 成功"
    /// Says that there is no path if it is negated, and otherwise nothing.
    Able "reach solve escape get able 到达 抵达 可能 可行 可走 通 走出 走到 走通"
    /// The same, unless it is said of the input, as in `cannot find the start`.
    Find "find"
    /// Begins a question that its line answers.
    Whether "是否 能否"
    /// Asks for input.
    Prompt "enter input choose 输入"
    /// Begins a line that tells who wrote the program.
    Author "name author student 姓名 学号 班级 作者"
    /// Negates a noun.
    No "no 无 没有 否"
    /// Negates a verb.
    Not "not cannot unable failed never 不 未 没 无法 不能 未能"
    /// Says by itself that there is no path.
    Nothing "none null nil nothing false impossible unreachable unsolvable inf infinity trapped \
        无解 找不到 走不出 走不到 走不通 到不了 无穷大 无法完成 不能完成"
    /// Stands before a cell that is only mentioned.
    Start "from start starting source entrance origin 从 由 起点 入口 起始 起始点"
    End "end exit goal target destination 终点 出口 目标 目的地"
    To "to 到 至"
    /// Its number is about the run, unless it is the time that a walk takes.
    Time "time seconds second secs sec minutes 用时 耗时 时间 秒 秒钟 分钟"
    /// Its number is about the run in any case.
    Clock "elapsed runtime ms milliseconds 毫秒 运行时间 执行时间"
    Size "size rows columns cols width height dimensions 大小 尺寸 规模 行 列 行数 列数 边长"
    /// Its number is about the search, as that of `cells visited` is.
    Effort "visit visited visiting explored expanded tried calls 访问 探索 扩展 尝试 次数"
    /// Its number is 0 if the program has ended well.
    Code "code status exited return returned 代码 退出码 返回 返回值"
    /// An error or a doubt, which even a title must not have.
    Alarm "error errors exception fault segmentation segfault traceback abort aborted killed \
        crash crashed panic panicked overflow smashing dumped exceeded timeout timed limit \
        interrupted fatal fail fails failure warning invalid illegal wrong incorrect bad bug \
        broken corrupt corruption undefined unknown missing incomplete partial truncated stopped \
        unfinished todo memory denied without about almost approx approximately around least most \
        maybe nearly over under roughly than more only perhaps probably except 错 错误 异常 失败 \
        崩溃 溢出 超时 中断 终止 越界 警告 无效 非法 未知 部分 约 大约 大概 至少 至多 最多 超过 \
        也许 非"
}

/// These mean something else than their words do.
pub(super) const PHRASES: [(&str, Meaning); 3] =
    [("no more", Meaning::Filler), ("no. of", Meaning::Total), ("open cells", Meaning::Size)];

/// What a word in lower case means.
pub(super) fn meaning(word: &str) -> Option<Meaning> {
    static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
        let pairs = |&(meaning, words): &(Meaning, &'static str)| {
            words.split_whitespace().map(move |word| (word, meaning))
        };
        WORDS.iter().flat_map(pairs).collect()
    });
    MEANINGS.get(word).copied()
}

#[test]
fn each_word_has_one_meaning_and_can_be_found() {
    for &(own, words) in WORDS {
        for word in words.split_whitespace() {
            assert_eq!(meaning(word), Some(own), "{word}");
            assert!(word.is_ascii() || word.chars().count() <= LONGEST_CHINESE, "{word}");
        }
    }
}
