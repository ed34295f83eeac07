//! What the command says beside an answer, and while it works.

mazeways::catalogue! {
    note(text) { en: "note: {text}", zh: "提示：{text}" }
    warning(text) { en: "warning: {text}", zh: "警告：{text}" }
    explain(text) { en: "explain: {text}", zh: "说明：{text}" }
    in_maze(number, text) { en: "maze {number}: {text}", zh: "第 {number} 个迷宫：{text}" }

    keyboard() {
        en: "reading from the keyboard; end with Ctrl-D (on Windows, Ctrl-Z and Enter)",
        zh: "正在等待键盘输入；输入完毕后按 Ctrl-D（Windows 上按 Ctrl-Z 再按回车）",
    }
    new_seed(seed) { en: "{--seed $seed} repeats this", zh: "加上 {--seed $seed} 可以重现这次的结果" }
    maze(number) { en: "maze {number}", zh: "第 {number} 个迷宫" }
    picture_full(figures) {
        en: "the picture has room for just the first {figures}",
        zh: "图片只画得下前 {figures} 幅图",
    }
    line_unfinished() { en: "the last line could not be finished", zh: "最后一行没有输出完整" }
    no_line() {
        en: "there is no path, so nothing is printed for it; {--if-none <TEXT>} prints a line",
        zh: "没有路径，所以它没有对应的输出；用 {--if-none <文本>} 可以为它输出一行",
    }
    no_table() {
        en: "there is no path, so no table is printed for it; {--style json} prints one line for each maze",
        zh: "没有路径，所以它没有对应的表格；用 {--style json} 可以让每个迷宫都输出一行",
    }
    nearest(cell) {
        en: "there is no path; this route ends at {cell}, the nearest cell to an exit",
        zh: "没有通往出口的路径；这条路径止于 {cell}，它是能到达的格子中离出口最近的",
    }
    order_of_count() { en: "{--order} does not change a count", zh: "{--order} 不影响计数的结果" }
    ends_of_all(from, to) {
        en: "numbers mark no ends; read them with {--from $from} {--to $to}",
        zh: "数字写法不标出起点和出口；读入时请加上 {--from $from} {--to $to}",
    }
    ends_of_one(number, from, to) {
        en: "numbers mark no ends; read maze {number} with {--from $from} {--to $to}",
        zh: "数字写法不标出起点和出口；读入第 {number} 个迷宫时请加上 {--from $from} {--to $to}",
    }
}

// The progress line
mazeways::catalogue! {
    out_of(progress, total) { en: "{progress} of {total}", zh: "{progress}（总数：{total}）" }
    running(progress, seconds) { en: "{progress}, {seconds} s", zh: "{progress}，已用 {seconds} 秒" }
    with_time_left(progress, time) { en: "{progress}, about {time} left", zh: "{progress}，大约还需 {time}" }
    long_wait(time) { en: "this will take about {time} more", zh: "大约还需要 {time}" }
    seconds(count) { en: "{count} s", zh: "{count} 秒" }
    minutes(count) { en: "{count} minutes", zh: "{count} 分钟" }
    hours(count) { en: "{count} hours", zh: "{count} 小时" }
    days(count) { en: "{count} days", zh: "{count} 天" }
    years(count) { en: "{count} years", zh: "{count} 年" }
}

// Testing programs
mazeways::catalogue! {
    all_passed(count) { en: "the program passed {count} {count:test|tests}", zh: "程序通过了 {count} 个测试" }
    in_test(number, reason) { en: "test {number}: {reason}", zh: "第 {number} 个测试：{reason}" }
    tests_repeat(count) {
        en: "this task has only {count} different {count:input|inputs}, so some tests are the same",
        zh: "这道题只有 {count} 个不同的输入，所以有些测试是重复的",
    }
}
