//! Why the command ends without an answer.

mazeways::catalogue! {
    error(problem) { en: "error: {problem}", zh: "错误：{problem}" }
    gave_up(problem) { en: "gave up: {problem}", zh: "已放弃：{problem}" }
    interrupted() { en: "interrupted", zh: "已中断" }
    in_file(name, problem) { en: "{name}: {problem}", zh: "{name}：{problem}" }
}

// Time
mazeways::catalogue! {
    timed_out(seconds) { en: "the time limit of {seconds} s ran out", zh: "超过了 {seconds} 秒的时间限制" }
    timed_out_at(seconds, progress) {
        en: "the time limit of {seconds} s ran out at {progress}",
        zh: "超过了 {seconds} 秒的时间限制，{progress}",
    }
    raise_timeout() { en: "raise {--timeout}", zh: "请调高 {--timeout}" }
    raise_timeout_or(instead) { en: "raise {--timeout}, or {instead}", zh: "请调高 {--timeout}，或者{instead}" }
    wider_paths() {
        en: "give {--paths} a wider range or change the size: there may be no such maze",
        zh: "放宽 {--paths} 的范围或改变尺寸：这样的迷宫可能不存在",
    }
    fewer_paths() { en: "ask for fewer paths with {--limit}", zh: "用 {--limit} 少列出一些路径" }
    one_tour() {
        en: "ask for just one tour, without {--first} or {--all}",
        zh: "去掉 {--first} 或 {--all}，只求任意一条巡游路线",
    }
    smaller_board() { en: "try a smaller board", zh: "换一个小一些的棋盘" }
    no_threads(threads, cause) {
        en: "cannot start {threads} threads: {cause}" => "ask for fewer with {--threads}",
        zh: "无法启动 {threads} 个线程：{cause}" => "请用 {--threads} 减少线程数",
    }
}

// Files
mazeways::catalogue! {
    standard_input() { en: "standard input", zh: "标准输入" }
    open_grid() { en: "the grid of {--open}", zh: "{--open} 的网格" }
    unreadable(name, cause) { en: "cannot read {name}: {cause}", zh: "无法读取 {name}：{cause}" }
    unwritable(name, cause) { en: "cannot write {name}: {cause}", zh: "无法写入 {name}：{cause}" }
    unwritten(cause) { en: "cannot write the answer: {cause}", zh: "无法输出答案：{cause}" }
    not_found() { en: "there is no such file or folder", zh: "文件或文件夹不存在" }
    no_permission() { en: "you do not have permission", zh: "没有权限" }
    is_a_folder() { en: "that is the name of a folder", zh: "这是文件夹的名字，不是文件" }
    not_a_folder() { en: "a part of that name is not a folder", zh: "文件路径中有一段不是文件夹" }
    bad_name() { en: "a file cannot have that name", zh: "文件名无效或太长" }
    read_only() { en: "it is read-only", zh: "文件是只读的" }
    disk_full() { en: "no space is left on the disk", zh: "磁盘空间不足" }
    no_memory() { en: "there is not enough memory", zh: "内存不足" }
    input_too_large() { en: "it is larger than the limit of 1 GiB", zh: "大小超过了 1 GiB 的上限" }
    same_outputs(name) {
        en: "the picture would replace the answer in {name}" => "give {--draw} another file",
        zh: "图片会覆盖 {name} 中的答案" => "请给 {--draw} 另选一个文件",
    }
    replaces_input(flag, name) {
        en: "{flag} would replace {name}, which is an input" => "give {flag} another file",
        zh: "{flag} 会覆盖输入文件 {name}" => "请给 {flag} 另选一个文件",
    }
    both_standard_input() {
        en: "the input and the answer cannot both be standard input" => "give one of them as a file",
        zh: "题目和答案不能都从标准输入读取" => "请把其中一个保存为文件",
    }
}

// Flags that do not go together, or do not fit the input
mazeways::catalogue! {
    open_and_file() {
        en: "{--open} takes the place of a file" => "give just one of them",
        zh: "{--open} 和迷宫文件不能同时使用" => "请只保留其中一个",
    }
    two_boards() {
        en: "{--board} takes the place of BOARD" => "give just one of them",
        zh: "已经用 {--board} 指定了棋盘，不能再给出另一个" => "请只保留其中一个",
    }
    no_board(word) {
        en: "`{word}` is neither a size nor a file" => "give a size such as 8 or 5x6 (rows by columns), or {--board <FILE>}",
        zh: "`{word}` 既不是棋盘大小，也不是文件" => "请写成 8 或 5x6 这样的形式（先行数，后列数），或者用 {--board <文件>}",
    }
    no_square(setting, example) {
        en: "{setting} does not name a square" => "write two numbers, as in {example}",
        zh: "{setting} 不是有效的坐标" => "请写出行号和列号，如 {example}",
    }
    outside_board(setting, rows, cols, first, last) {
        en: "{setting} is outside the {rows}x{cols} board" => "squares run from {first} to {last}; a1 is the bottom left one",
        zh: "{setting} 不在 {rows}x{cols} 的棋盘内" => "格子的坐标从 {first} 到 {last}；a1 是左下角的格子",
    }
    order_of_any_tour() {
        en: "{--order} has no effect where any tour will do" => "add {--first} or {--all}",
        zh: "只求任意一条巡游路线时，{--order} 不起作用" => "请加上 {--first} 或 {--all}",
    }
    field_with_both_ends() {
        en: "{--all} gives the lengths from a cell or to the exits, not both" => "leave out {--from} or {--to}",
        zh: "{--all} 只能求从起点出发的距离或到出口的距离，不能两者都指定" => "请去掉 {--from} 或 {--to}",
    }
    none_in_json() {
        en: "JSON always has `null` where there is no path" => "leave out {--if-none} or {--style}",
        zh: "JSON 总是用 `null` 表示没有路径" => "请去掉 {--if-none} 或 {--style}",
    }
}

// Mistakes in the command line
mazeways::catalogue! {
    unknown_command(name) { en: "there is no command `{name}`", zh: "没有 `{name}` 这个命令" }
    unknown_flag(name) { en: "this command has no option `{name}`", zh: "这个命令没有 `{name}` 选项" }
    extra_argument(word) { en: "`{word}` is one argument too many", zh: "多了一个参数 `{word}`" }
    negative() { en: "a negative number is not allowed here", zh: "这里不能使用负数" }
    missing_value(flag) { en: "{flag} needs a value", zh: "{flag} 缺少取值" }
    extra_value(flag) { en: "{flag} takes no value", zh: "{flag} 后面不能带值" }
    bad_value(value, flag, why) {
        en: "`{value}` is not a valid value for {flag}: {why}",
        zh: "{flag} 的值不能是 `{value}`：{why}",
    }
    repeated(flag) { en: "{flag} can be given only once", zh: "{flag} 只能使用一次" }
    conflict(flag, others) { en: "{flag} cannot be used with {others}", zh: "{flag} 不能与 {others} 同时使用" }
    missing(names) { en: "this command also needs {names}", zh: "这条命令还缺少 {names}" }
    not_unicode() { en: "an argument is not valid UTF-8 text", zh: "有参数不是有效的 UTF-8 文本" }
    misused() { en: "the arguments are not understood", zh: "无法识别命令的参数" }
    did_you_mean(names) { en: "did you mean {names}?", zh: "你要写的是不是 {names}？" }
    flag_of(flag, commands) { en: "{flag} is an option of {commands}", zh: "{flag} 是 {commands} 命令的选项" }
    begin_with(kinds) { en: "first name the kind of question: {kinds}", zh: "请先写出问题的类型：{kinds}" }
    see_help(command) {
        en: "`{command} {--help}` shows how to use it, with examples",
        zh: "用 `{command} {--help}` 查看用法和示例",
    }

    expected_one_of(names) { en: "expected {names}", zh: "应为 {names}" }
    expected_whole() { en: "expected a whole number, such as 0 or 12", zh: "应为非负整数，如 0 或 12" }
    expected_smaller() { en: "the number is too large", zh: "这个数太大了" }
    expected_positive() { en: "expected a whole number from 1 to 2^64 - 1", zh: "应为 1 到 2^64 - 1 之间的整数" }
    expected_character() { en: "expected a single character", zh: "应为单个字符" }
    expected_percent() { en: "expected a percentage, such as 10", zh: "应为百分数，如 10" }
    expected_seconds() { en: "expected a number of seconds above 0, such as 2.5", zh: "应为大于 0 的秒数，如 2.5" }
    expected_bytes() { en: "expected a size such as 512M or 4G", zh: "应写成 512M 或 4G 这样的形式" }
    expected_part() {
        en: "expected a part and the number of parts, such as 3/8",
        zh: "应写成 3/8 这样的形式，表示共 8 份中的第 3 份",
    }
    expected_picture() {
        en: "expected a file that ends in .svg or .png, or - for the terminal",
        zh: "应为以 .svg 或 .png 结尾的文件名，或用 - 表示终端",
    }
}

// Testing programs
mazeways::catalogue! {
    inputs_are_made(flag) {
        en: "{flag} cannot be used here, since the inputs are made and not read"
            => "leave it out; {--as <FORM>} and {--size <MIN..MAX>} choose the inputs",
        zh: "这里的输入是自动生成的，不能使用 {flag}" => "请去掉它；输入的写法和大小可以用 {--as <写法>} 和 {--size <最小..最大>} 指定",
    }
    nothing_to_draw() {
        en: "this command has nothing for {--draw} to show" => "`mazeways stress` draws the fault of one program",
        zh: "这个命令没有可供 {--draw} 画出的内容" => "`mazeways stress` 可以画出单个程序的出错之处",
    }
    no_folder() {
        en: "the tests need a folder" => "name one with {--output <DIR>}",
        zh: "没有指定存放测试数据的文件夹" => "请用 {--output <文件夹>} 指定",
    }
    test_exists(name) {
        en: "{name} exists already, so no file was written" => "name another folder, or remove the old tests",
        zh: "{name} 已经存在，因此没有写入任何文件" => "请换一个文件夹，或者先删除旧的测试数据",
    }
    not_started(name, cause) { en: "cannot start {name}: {cause}", zh: "无法启动 {name}：{cause}" }
    not_on_the_path(name) {
        en: "cannot start {name}: there is no such command" => "for the file in this folder, write `./{name}`",
        zh: "无法启动 {name}：没有这个命令" => "要运行当前文件夹中的文件，请写 `./{name}`",
    }
    not_executable(name) {
        en: "cannot start {name}: this file cannot be run"
            => "compile it first; a script needs its interpreter before it, as in `python3 maze.py`, or else a `#!` line and `chmod +x`",
        zh: "无法启动 {name}：这个文件不能直接运行"
            => "请先编译；如果是脚本，请在前面写上解释器，如 `python3 maze.py`，或者加上 `#!` 行并执行 `chmod +x`",
    }
    no_temporary_file(cause) {
        en: "cannot keep a program's input and output in temporary files: {cause}" => "`TMPDIR` names another folder for them",
        zh: "无法用临时文件保存程序的输入和输出：{cause}" => "可以用 `TMPDIR` 另外指定一个文件夹",
    }
}
