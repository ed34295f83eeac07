//! Why a board has no knight's tour.

crate::catalogue! {
    too_narrow() {
        en: "a knight cannot reach every square of a board with a side of 1 or 2",
        zh: "棋盘有一条边长为 1 或 2 时，骑士无法到达所有格子",
    }
    too_small() {
        en: "the board is too small: 3x3, 3x5, 3x6 and 4x4 have no tour, and 3x4 and 3x8 no closed one",
        zh: "棋盘太小：3x3、3x5、3x6 和 4x4 没有巡游路线，3x4 和 3x8 没有闭合巡游",
    }
    start_colour() {
        en: "a knight changes colour at each move, so it must start on the colour that has one square more",
        zh: "骑士每走一步都会换一种颜色，所以起点必须是格子多一个的那种颜色",
    }
    colour_count() {
        en: "a knight changes colour at each move, and the board has too many squares of one colour",
        zh: "骑士每走一步都会换一种颜色，而棋盘上一种颜色的格子太多",
    }
    inner_line() {
        en: "with a side of 4, a tour must start and end on the two outer lines",
        zh: "棋盘有一条边长为 4 时，巡游的起点和终点必须在最外侧的两排上",
    }
    side_of_four() {
        en: "a board with a side of 4 has no closed tour",
        zh: "有一条边长为 4 的棋盘没有闭合巡游",
    }
    exceptional_start() {
        en: "no tour starts or ends in the middle of 3x7, or on the third square of the middle line of 3x8",
        zh: "3x7 棋盘的中心和 3x8 棋盘中间一排的第三格都不能作为巡游的起点或终点",
    }
    start_on_hole() { en: "the start is a hole", zh: "起点是棋盘上被挖去的格子" }
    end_on_hole() { en: "the end is a hole", zh: "终点是棋盘上被挖去的格子" }
    exhausted() {
        en: "a complete search shows that none exists",
        zh: "穷举搜索表明这样的巡游不存在",
    }
    end_at_start() {
        en: "the end is the start, and a tour visits no square twice",
        zh: "终点与起点相同，而巡游不能重复经过格子",
    }
    end_colour() {
        en: "a knight changes colour at each move, and this end has the wrong colour for the last square",
        zh: "骑士每走一步都会换一种颜色，最后一格不可能是这个终点的颜色",
    }
    end_out_of_reach() {
        en: "a closed tour ends one move away from its start, and this end is not one move away",
        zh: "闭合巡游的终点必须能一步跳回起点，而这个终点不能",
    }
    crowded_end() {
        en: "two squares have only two moves each, and both would have to be next to the same end \
             of the tour, which has only one neighbour",
        zh: "有两个格子各自只有两种走法，它们都必须紧挨着巡游的同一端，而一端只能连接一个格子",
    }
}
