//! What the progress of a piece of work counts. These are statics, so that a `Progress` is `Copy`.

crate::catalogue! {
    static CELLS_SEARCHED { en: "cells searched", zh: "已搜索的格子" }
    static CELLS_PREPARED { en: "cells prepared", zh: "已预处理的格子" }
    static CELLS_MADE { en: "cells made", zh: "已生成的格子" }
    static CELLS_JUDGED { en: "cells judged", zh: "已检查的格子" }
    static CELLS_WRITTEN { en: "cells written", zh: "已输出的格子" }
    static SQUARES_PLACED { en: "squares placed", zh: "已走过的格子" }
    static BRANCHES_SEARCHED { en: "branches searched", zh: "已搜索的分支" }
    static STEPS_TAKEN { en: "steps taken", zh: "已走的步数" }
    static STATES_SEARCHED { en: "states searched", zh: "已搜索的状态" }
    static STARTS_TRIED { en: "starts tried", zh: "已尝试的起点" }
    static CHANGES_TRIED { en: "changes tried", zh: "已尝试的改动" }
    static PLANNING_STEPS { en: "planning steps", zh: "已完成的规划步骤" }
    static DRAWING_STEPS { en: "drawing steps", zh: "已完成的绘图步骤" }
    static LENGTHENING_STEPS { en: "steps to lengthen the path", zh: "延长路径的步数" }
    static BOUNDING_STEPS { en: "steps towards a bound", zh: "求长度上界的步数" }
    static LENGTHS_RULED_OUT { en: "lengths ruled out", zh: "已排除的长度" }
    static FACTORS_LEFT { en: "factors left", zh: "剩余的因子" }
    static FURTHER_PASSES { en: "further passes", zh: "追加的扫描遍数" }
    static HALF_ROWS_PREPARED { en: "half rows prepared", zh: "已预处理的半行" }
    static HALF_ROWS_SWEPT { en: "half rows swept", zh: "已扫描的半行" }
    static ROWS_SWEPT { en: "rows swept", zh: "已扫描的行" }
    static ROWS_SAMPLED { en: "rows sampled", zh: "已抽样的行" }
    static ROWS_TRACED { en: "rows traced", zh: "已回溯的行" }
    static TABLES_JOINED { en: "tables joined", zh: "已合并的状态表" }
    static TABLES_TRACED { en: "tables traced", zh: "已回溯的状态表" }
    static CORRIDORS_COUNTED { en: "corridors counted", zh: "已统计的通道" }
    static RANK_BITS_PLACED { en: "bits of the rank placed", zh: "已确定的序号位数" }
    static COUNTS_ADDED { en: "counts added", zh: "已累加的计数" }
    static LANDMARKS_PLACED { en: "landmarks placed", zh: "已选定的地标" }
    static PAIRS_ANSWERED { en: "pairs answered", zh: "已回答的查询" }
    static PATHS_LISTED { en: "paths listed", zh: "已列出的路径" }
    static PATHS_COUNTED { en: "paths counted", zh: "已统计的路径" }
    static PATHS_TRACED { en: "paths traced", zh: "已回溯的路径" }
    static TOURS_LISTED { en: "tours listed", zh: "已列出的巡游路线" }
    static LINES_JUDGED { en: "lines judged", zh: "已检查的行" }
    static NUMBERS_JUDGED { en: "numbers judged", zh: "已检查的数" }
    static MAZES_DRAWN { en: "mazes tried", zh: "已尝试的迷宫" }
    static MAZES_MADE { en: "mazes made", zh: "已生成的迷宫" }
    static SYMBOLS_EXAMINED { en: "symbols examined", zh: "已读入的字符" }
    static PIXELS_EXAMINED { en: "pixels examined", zh: "已读入的像素" }
}
