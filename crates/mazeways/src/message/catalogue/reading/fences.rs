//! Mazes of rooms with thin walls.

crate::catalogue! {
    no_room() {
        en: "the fence ends before it encloses a room" => "was the file cut off?",
        zh: "这些墙还没有围出一个房间就结束了" => "请检查文件是否完整",
    }
    uneven_posts() {
        en: "the posts of this fence are not evenly spaced"
            => "give all rooms one size, with a line of rooms between two lines of posts",
        zh: "墙角的间距不均匀" => "各个房间应当一样大，每两行墙角之间是一行房间",
    }
    mostly_missing() {
        en: "most of this fence is missing" => "draw every line to the right wall",
        zh: "这个迷宫缺了一大半" => "请把每一行都画到右侧的外墙",
    }
    broken_wall() {
        en: "this wall does not run from post to post" => "draw the whole wall, or none of it",
        zh: "这面墙没有从一个墙角连到下一个墙角" => "请把它画完整，或者整个去掉",
    }
    below_the_fence() {
        en: "this lies past the last line of posts" => "close the fence below it; was the file cut off?",
        zh: "这里已在最后一行墙角之外" => "请在下方补上外墙，并检查文件是否完整",
    }
    out_of_line() {
        en: "this is out of line with the rest of the fence" => "add or remove spaces before it",
        zh: "这里与其余的墙没有对齐" => "请在它前面增删空格",
    }
    between_rooms() { en: "this mark lies in no room" => "move it into one", zh: "这个标记不在任何房间里" => "请把它移进一个房间" }
    unknown_mark(symbol) {
        en: "unknown symbol `{symbol}`"
            => "S and G mark rooms; name others with {--start-mark}, {--exit-mark}, {--road} or {--wall}",
        zh: "不认识符号 `{symbol}`"
            => "起点写作 S，出口写作 G；其他符号请用 {--start-mark}、{--exit-mark}、{--road} 或 {--wall} 说明",
    }
    walls_or_passages() {
        en: "these lines could be walls or passages"
            => "give {--wall lines} if they are walls, or {--road lines} if they are passages",
        zh: "这些线条可能是墙，也可能是通道" => "是墙请用 {--wall lines}，是通道请用 {--road lines}",
    }
    read_as_passages() {
        en: "the lines are read as passages, since as walls they would shut every way" => "{--wall lines} reads them as walls",
        zh: "这些线条如果是墙就无路可走，因此按通道处理" => "要把它们当作墙，请用 {--wall lines}",
    }
    uneven_bars() {
        en: "the bars below this line are not evenly spaced" => "give every room one width, and a whole floor or none",
        zh: "这一行下方的竖线间距不均匀" => "各个房间应当一样宽，下方的墙要么画完整，要么不画",
    }
    assumed_room_width(width, narrower) {
        en: "the rooms are taken to be {width} characters wide, though {narrower} fits too"
            => "a space between two rooms in the top line would tell",
        zh: "按每个房间宽 {width} 个字符处理，不过宽 {narrower} 个字符也说得通" => "在第一行的两个房间之间留一个空格就能确定",
    }
    hidden_floor(symbol) {
        en: "`{symbol}` hides the floor of its room, which is taken to be open"
            => "put the floor back, and give {--from <ROW,COL>} and {--to <ROW,COL>}",
        zh: "`{symbol}` 挡住了房间下方的墙，按没有墙处理" => "如果有墙，请把它画回去，再用 {--from <行,列>} 和 {--to <行,列>} 指定起点和出口",
    }
    masks_differ(one, other) {
        en: "the rooms {one} and {other} differ about the wall between them"
            => "give {--masks} the sides of the bits 1, 2, 4 and 8, in that order",
        zh: "房间 {one} 和 {other} 之间有没有墙，两边的说法不一致" => "请在 {--masks} 中依次给出 1、2、4、8 各位代表的方向",
    }
    rooms_differ(x, y) {
        en: "this room and the one at x {x}, y {y} differ about the wall between them"
            => "a line is: x y north east south west",
        zh: "这个房间和 x 为 {x}、y 为 {y} 的房间之间有没有墙，两边的说法不一致" => "每行依次是：x y 北 东 南 西",
    }
    repeated_room() {
        en: "this room has a line already" => "list each room once",
        zh: "这个房间已经出现过了" => "每个房间只写一行",
    }
    missing_room(x, y) {
        en: "the room at x {x}, y {y} has no line" => "list each room once; was the file cut off?",
        zh: "缺少 x 为 {x}、y 为 {y} 的房间" => "每个房间都要写一行，请检查文件是否完整",
    }
    origin_at_bottom(rows) {
        en: "x 0, y 0 is the bottom left room, in the last of {rows} rows",
        zh: "x 和 y 都为 0 的房间在左下角，也就是全部 {rows} 行中的最后一行",
    }
}
