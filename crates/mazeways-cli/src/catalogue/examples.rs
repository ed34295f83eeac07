//! The examples of the help, each named by its page, a `$` and the line to type.

catalogue! {
    EXAMPLES:
    r"mazeways $ printf '3\ns..\n*..\n..e\n' | mazeways paths" {
        en: "All paths of a 3x3 maze: s is the start, e the exit and * a wall",
        zh: "列出一个 3x3 迷宫的所有路径：s 是起点，e 是出口，* 是墙",
    }
    "mazeways $ mazeways help paths --lang zh" { en: "The help of a command, in Chinese", zh: "用中文显示某个命令的帮助" }
    r"paths $ printf '3\ns..\n*..\n..e\n' | mazeways paths" {
        en: "All paths of a 3x3 maze: s is the start, e the exit and * a wall",
        zh: "列出一个 3x3 迷宫的所有路径：s 是起点，e 是出口，* 是墙",
    }
    "paths $ mazeways paths maze.txt --limit 10 --order DLRU --style moves" {
        en: "The first ten paths as moves, trying down, left, right and up",
        zh: "按下、左、右、上的顺序搜索，用方向字母输出前 10 条路径",
    }
    r"count $ printf '3\ns..\n...\n..e\n' | mazeways count" { en: "The number of paths of a 3x3 maze", zh: "计算一个 3x3 迷宫的路径数" }
    "count $ mazeways count maze.txt --by-length --max-length 30" {
        en: "How many paths there are of each length up to 30",
        zh: "按长度分别统计长度不超过 30 的路径",
    }
    "count $ mazeways count --open 100 --estimate" {
        en: "An estimate for a 100x100 grid without walls",
        zh: "估计没有墙的 100x100 网格的路径数",
    }
    "combine $ mazeways count maze.txt --part 1/2 -o 1.json" { en: "Count the first part", zh: "计算第一份" }
    "combine $ mazeways count maze.txt --part 2/2 -o 2.json" {
        en: "Count the second part, perhaps on another computer",
        zh: "计算第二份，可以在另一台计算机上进行",
    }
    "combine $ mazeways combine 1.json 2.json" { en: "Print the whole count", zh: "合并两份结果，得到总的路径数" }
    r"sample $ printf '3\ns..\n...\n..e\n' | mazeways sample --limit 5 --seed 1" {
        en: "Five random paths, the same ones each time",
        zh: "随机抽取 5 条路径，每次运行的结果相同",
    }
    "sample $ mazeways sample maze.txt --shortest --style board" {
        en: "A random shortest path, as a grid of step numbers",
        zh: "随机抽取一条最短路径，在网格中标出步数",
    }
    r"route $ printf '3\ns..\n*..\n..e\n' | mazeways route --style arrows" {
        en: "A shortest path, with arrows between its cells",
        zh: "输出一条最短路径，格子之间用箭头连接",
    }
    "route $ mazeways route maze.txt --style board --if-none -1" {
        en: "A grid of step numbers, or -1 if there is no path",
        zh: "在网格中标出步数；没有路径时输出 -1",
    }
    "route $ mazeways generate 100 --walls 20 | mazeways route --longest --estimate" {
        en: "A path as long as can soon be found in a large maze",
        zh: "在大迷宫中找一条尽量长的路径",
    }
    "route $ mazeways route map.txt --cost numbers --pairs pairs.txt" {
        en: "The cheapest path between each pair of cells, where each cell holds its cost",
        zh: "格子里的数是代价，求每对格子之间代价最小的路径",
    }
    r"distance $ printf 'O W O\nO O E\n(0,0) (0,1)\n' | mazeways distance" {
        en: "The lengths from the two starts that follow the maze",
        zh: "迷宫后面给出两个起点，分别求最短路径的长度",
    }
    "distance $ mazeways distance maze.txt --from 0,0 --from 2,0 --unit moves" {
        en: "The fewest moves from each of two cells",
        zh: "分别求从两个格子出发的最少步数",
    }
    "distance $ mazeways distance map.txt --cost numbers --pairs pairs.txt" {
        en: "The least cost between each pair of cells, where each cell holds its cost",
        zh: "格子里的数是代价，求每对格子之间的最小代价",
    }
    "tour $ echo '5 2 2' | mazeways tour" { en: "A tour of a 5x5 board from (2,2)", zh: "在 5x5 的棋盘上，从 (2,2) 出发巡游" }
    "tour $ mazeways tour 8 --from b1 --closed --style board --base 1" {
        en: "A closed tour of a chessboard, with its steps numbered from 1",
        zh: "国际象棋棋盘上的闭合巡游，步数从 1 开始编号",
    }
    "tour $ mazeways tour 600x701 --from 17,400 --to 555,3" {
        en: "A tour between two squares of a large board",
        zh: "在大棋盘上指定起点和终点",
    }
    "tour $ mazeways tour 3x4 --all --from any" { en: "Every tour of a 3x4 board", zh: "列出 3x4 棋盘上的所有巡游路线" }
    r"inspect $ printf '3\ns..\n*..\n..e\n' | mazeways inspect" { en: "A report on a 3x3 maze", zh: "查看一个 3x3 迷宫的情况" }
    "inspect $ mazeways inspect maze.png --draw as-read.svg" {
        en: "Draw the maze that was found in a picture",
        zh: "把从图片中识别出的迷宫画出来",
    }
    "check paths $ ./mine < maze.txt | mazeways check paths maze.txt --any-order" {
        en: "Judge the paths that your own program prints, in any order",
        zh: "检查你自己的程序输出的路径，不要求顺序",
    }
    "check route $ mazeways check route maze.txt answer.txt --draw -" {
        en: "Judge a shortest path, and draw it in the terminal",
        zh: "检查一条最短路径，并在终端里画出来",
    }
    "check count $ echo 184 | mazeways check count maze.txt" { en: "Are there 184 paths?", zh: "路径数是不是 184？" }
    "check distance $ echo '-1 9 10' | mazeways check distance maze.txt" {
        en: "Judge the lengths from three starts",
        zh: "检查三个起点的最短路径长度",
    }
    "check tour $ mazeways check tour 8 answer.txt --closed" {
        en: "Judge a closed tour of an 8x8 board",
        zh: "检查 8x8 棋盘上的一条闭合巡游路线",
    }
    "generate $ mazeways generate 21x31 --seed 1 --as hashes" {
        en: "A maze of 21 rows and 31 columns, with # for a wall",
        zh: "生成 21 行 31 列的迷宫，用 # 表示墙",
    }
    "generate $ mazeways generate 12 --kind scatter --paths 10..20 --cases 50 -o tests.txt" {
        en: "50 test cases, each with 10 to 20 paths",
        zh: "生成 50 组测试数据，每个迷宫有 10 到 20 条路径",
    }
    "generate $ mazeways generate 21 --kind uniform --from random --to random --cases 1000 --distinct --as json" {
        en: "A data set of 1000 different mazes",
        zh: "生成由 1000 个互不相同的迷宫组成的数据集",
    }
    "generate $ mazeways generate 8 --visit-all --paths 1" {
        en: "A one-stroke puzzle with just one solution",
        zh: "生成一道有唯一解的一笔画题",
    }
    "generate $ mazeways generate 20x30 --as fence --draw maze.svg" {
        en: "A maze with thin walls, and its picture",
        zh: "生成薄墙迷宫，并画成图片",
    }
    "generate $ mazeways generate 21 --length 101..121" {
        en: "A maze whose shortest path has 101 to 121 cells",
        zh: "生成最短路径有 101 到 121 个格子的迷宫",
    }
    "draw $ mazeways draw --open 3x4" { en: "An empty room, in the terminal", zh: "在终端里画出一片空地" }
    "draw $ mazeways generate 9 --as fence --cases 6 | mazeways draw --title 'Week 3' --plain -o sheet.svg" {
        en: "A worksheet of six mazes, for printing",
        zh: "把六个迷宫画在一张练习纸上，便于打印",
    }
    "stress $ mazeways stress paths -- ./a.out" { en: "Test a compiled program that prints every path", zh: "测试一个已编译的、输出所有路径的程序" }
    "stress $ mazeways stress count --as numbers --moves RD -- python3 count.py" {
        en: "Test a script that counts the paths to the right and down through a matrix",
        zh: "测试一个脚本：它计算在矩阵中只向右、向下走的路径数",
    }
    "tests $ mazeways tests distance --seed 1 -o week3" { en: "Write 20 inputs and their answers", zh: "生成 20 组输入和答案" }
    "grade $ mazeways grade distance --seed 1 bin/* -o grades.csv" {
        en: "Grade every program in a folder",
        zh: "评测一个文件夹中的所有程序",
    }
    "completions $ source <(mazeways completions bash)" { en: "Turn completion on in this shell", zh: "在当前终端中启用补全" }
}
