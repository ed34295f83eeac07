//! What each command does. The first line stands in the list of commands, and all on its own page.

catalogue! {
    COMMANDS:
    "mazeways" {
        en: "Find every way through a grid, exactly and fast.\n\n\
             A path begins at the start, visits no cell twice, and ends at the first exit that it \
             reaches. A cell is written (row,column), counted from 0 at the top left. \
             `mazeways help COMMAND` shows the options of a command, with examples.\n\n\
             The exit code is 0 for an answer (\"there is none\" is one too), 1 if an answer was \
             judged wrong, 2 for bad input or usage, and 3 if the work was given up at a limit of \
             time or memory.",
        zh: "快速、精确地求解网格迷宫中的各种路径问题。\n\n\
             一条路径从起点出发，不重复经过任何格子，到达第一个出口时结束。格子的坐标写作 (行,列)，\
             从左上角的 0 开始编号。用 `mazeways help 命令` 可以查看该命令的选项和示例。\n\n\
             退出码：0 表示已给出答案（“无解”也是答案），1 表示被检查的答案有误，2 表示输入或用法有误，\
             3 表示因时间或内存达到上限而放弃。",
    }
    "paths" {
        en: "Print every path from the start to an exit\n\n\
             Each path takes one line. They come in the order in which a backtracking search finds \
             them, if it tries up, right, down and left.",
        zh: "输出从起点到出口的所有路径\n\n\
             每条路径占一行。输出顺序与回溯法按上、右、下、左搜索时找到它们的顺序相同。",
    }
    "count" { en: "Print exactly how many paths there are", zh: "精确计算路径数" }
    "combine" {
        en: "Add up the parts of a count that `count {--part}` has made",
        zh: "把 `count {--part}` 算出的各份结果合并成总的路径数",
    }
    "sample" {
        en: "Print random paths, each as likely as any other",
        zh: "随机抽取路径，每条路径被抽中的概率相同",
    }
    "route" {
        en: "Print a shortest path, or a longest one\n\n\
             Of several shortest paths it prints the first in the move order.",
        zh: "输出一条最短路径或最长路径\n\n最短路径不止一条时，输出按搜索顺序排在最前的一条。",
    }
    "distance" {
        en: "Print the length of a shortest path from each start\n\n\
             The length is that to the nearest exit, or -1 if no exit can be reached.",
        zh: "输出从每个起点出发的最短路径长度\n\n长度算到最近的出口为止；到不了任何出口时输出 -1。",
    }
    "tour" {
        en: "Print a knight's tour, which visits each square of a board once",
        zh: "求骑士巡游：让马恰好走过棋盘的每个格子一次",
    }
    "inspect" {
        en: "Show how a maze was read, and what kind of maze it is",
        zh: "显示迷宫的读入结果和它的性质",
    }
    "check" {
        en: "Judge whether an answer is right, and show where it goes wrong\n\n\
             The first word printed is `right` (exit code 0), `wrong:` (exit code 1), or \
             `unreadable:` (exit code 1) if a part of the answer is not understood.",
        zh: "检查答案是否正确，并指出错在哪里\n\n\
             输出的第一个词就是结论：`right` 表示正确（退出码 0），`wrong:` 表示错误（退出码 1），\
             `unreadable:` 表示答案中有无法识别的内容（退出码 1）。",
    }
    "check paths" { en: "Judge a list of all paths", zh: "检查列出的所有路径" }
    "check route" {
        en: "Judge a shortest or a longest path\n\n\
             Any shortest path is right, or with {--longest} any longest one.",
        zh: "检查一条最短路径或最长路径\n\n任何一条最短路径都算对；加上 {--longest} 时，任何一条最长路径都算对。",
    }
    "check count" { en: "Judge a number of paths", zh: "检查路径数" }
    "check distance" { en: "Judge the lengths of shortest paths", zh: "检查最短路径的长度" }
    "check tour" {
        en: "Judge a knight's tour\n\n\
             Any tour is right, and it may begin on any square unless a start is given.",
        zh: "检查骑士巡游\n\n任何一条巡游路线都算对；没有指定起点时，可以从任何格子出发。",
    }
    "stress" {
        en: "Test a program, and show the smallest input on which it fails\n\n\
             The program reads each input from standard input, and prints its answer. The first word \
             printed is `right` (exit code 0), or one of `wrong:`, `unreadable:`, `crash:`, `timeout:` \
             and `too-much-output:` (exit code 1). This is no sandbox: the program can do all that you can.",
        zh: "测试一个程序，并给出让它出错的最小输入\n\n\
             程序从标准输入读入数据，再输出答案。本命令输出的第一个词就是结论：`right` 表示正确（退出码 0）；\
             `wrong:` 表示答案错误，`unreadable:` 表示输出无法识别，`crash:` 表示运行出错，`timeout:` 表示超时，\
             `too-much-output:` 表示输出过多（退出码都是 1）。这不是沙箱：你能做的事，被测程序都能做。",
    }
    "tests" {
        en: "Write test files for a task, each input with its answer\n\n\
             The files are 01.in, 01.out and so on, from the simplest to the hardest. No file is replaced.",
        zh: "为一道题生成测试数据，包括输入和答案\n\n文件依次名为 01.in、01.out 等，由易到难排列。不会覆盖任何已有文件。",
    }
    "grade" {
        en: "Run many programs on the same tests, and print a table of grades\n\n\
             The table is CSV with the columns `program,passed,tests,outcome,reason`. The tests are those that \
             `mazeways tests` writes for the same seed. This is no sandbox: a program can do all that you can.",
        zh: "用同一组测试数据评测多个程序，并输出成绩表\n\n\
             成绩表是 CSV 格式，各列为 `program,passed,tests,outcome,reason`，即程序、通过数、测试总数、结论和原因。\
             随机种子相同时，所用的数据与 `mazeways tests` 生成的相同。这不是沙箱：你能做的事，被测程序都能做。",
    }
    "exam paths" {
        en: "The task is to print every path\n\n\
             By default the input is a size N from 2 to 100, and N rows of s e . * with the start at (0,0).",
        zh: "题目是输出所有路径\n\n默认的输入是边长 N（2 到 100）和 N 行由 s e . * 组成的迷宫，起点在 (0,0)。",
    }
    "exam route" {
        en: "The task is to print a shortest path, or a longest one\n\n\
             By default the input is a size N from 2 to 100, and N rows of s e . * with the start at (0,0).",
        zh: "题目是输出一条最短路径或最长路径\n\n默认的输入是边长 N（2 到 100）和 N 行由 s e . * 组成的迷宫，起点在 (0,0)。",
    }
    "exam count" {
        en: "The task is to count the paths\n\n\
             By default the input is a size N from 2 to 100, and N rows of s e . * with the start at (0,0).",
        zh: "题目是计算路径数\n\n默认的输入是边长 N（2 到 100）和 N 行由 s e . * 组成的迷宫，起点在 (0,0)。",
    }
    "exam distance" {
        en: "The task is to print the lengths of shortest paths\n\n\
             By default the input is a 12x12 maze of O W E, and then three starts such as (5,7).",
        zh: "题目是输出最短路径的长度\n\n默认的输入是由 O W E 组成的 12x12 迷宫，后面跟着三个形如 (5,7) 的起点。",
    }
    "exam tour" {
        en: "The task is to print a knight's tour\n\n\
             The input is `N ROW COL`: the side of the board, by default from 4 to 6, and the start.",
        zh: "题目是输出一条骑士巡游路线\n\n输入是“边长 起点行 起点列”，默认的边长为 4 到 6。",
    }
    "generate" { en: "Make a random maze", zh: "随机生成迷宫" }
    "draw" {
        en: "Draw a maze without its answer\n\nSeveral mazes in one file are drawn on one sheet.",
        zh: "画出迷宫，不画答案\n\n一个文件中的多个迷宫会画在同一张图上。",
    }
    "completions" {
        en: "Print a script that makes the Tab key complete these commands",
        zh: "输出命令补全脚本，以便用 Tab 键补全命令",
    }
}
