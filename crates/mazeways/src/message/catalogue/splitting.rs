//! What is said of the parts of a count.

crate::catalogue! {
    no_such_part(number, parts, most) {
        en: "there is no part {number} of {parts}" => "parts are numbered from 1, and there may be {most} at most",
        zh: "分成 {parts} 份时，没有第 {number} 份" => "各份从 1 开始编号，最多分成 {most} 份",
    }
    does_not_split() {
        en: "this count does not split, so more parts do not make it faster",
        zh: "这个计数任务不能拆分，多分几份并不会更快",
    }
    splits_only(ways) {
        en: "this count splits {ways} ways, so more parts do not make it faster",
        zh: "这个计数任务最多拆成 {ways} 份，再多分也不会更快",
    }

    place(file, line) { en: "{file}, line {line}", zh: "{file} 第 {line} 行" }
    placed(place, problem, remedy) { en: "{place}: {problem}" => "{remedy}", zh: "{place}：{problem}" => "{remedy}" }
    no_part() {
        en: "this line is no part of a count" => "`count` with {--part} prints one",
        zh: "这一行不是分份计数的结果" => "`count` 加上 {--part} 才会输出一份结果",
    }
    damaged() {
        en: "this part is cut off or damaged" => "count that part again",
        zh: "这一份结果不完整或已损坏" => "请重新计算这一份",
    }
    later_format() {
        en: "this part is in a later format" => "combine it with the release that made it",
        zh: "这一份结果使用了更新的格式" => "请用算出它的那个版本来合并",
    }
    repeated(number, first) { en: "part {number} is repeated from {first}", zh: "第 {number} 份已在 {first}出现过" }

    foreign(usual, difference) {
        en: "this part does not go with that in {usual}: {difference}",
        zh: "这一份不能与 {usual}的那一份合并：{difference}",
    }
    other_maze() { en: "it is of another maze, or of other rules", zh: "迷宫或规则不同" }
    other_filters() { en: "it has other filters", zh: "筛选条件不同" }
    other_number(parts, usual) {
        en: "it is one of {parts} parts, not of {usual}",
        zh: "它是 {parts} 份之一，而不是 {usual} 份之一",
    }
    other_release(release, usual) {
        en: "it is from another release, {release}, which may split the work otherwise than {usual}",
        zh: "它由 {release} 版算出，拆分任务的方式可能与 {usual} 版不同",
    }
    other_split() { en: "its count was split in another way", zh: "任务的拆分方式不同" }

    no_parts() {
        en: "there are no parts to combine" => "`count` with {--part} prints one",
        zh: "没有可以合并的结果" => "`count` 加上 {--part} 才会输出一份结果",
    }
    missing(count, numbers, parts) {
        en: "{count:part|parts} {numbers} of {parts} {count:is|are} missing"
            => "count just those again; the others still hold",
        zh: "全部 {parts} 份中还缺 {count} 份：第 {numbers} 份" => "只需重新计算缺少的那几份，其余各份仍然有效",
    }
    many_missing(count, numbers, parts) {
        en: "{count} of {parts} parts are missing, first {numbers}" => "count just those again; the others still hold",
        zh: "全部 {parts} 份中还缺 {count} 份，最前面的是第 {numbers} 份" => "只需重新计算缺少的那几份，其余各份仍然有效",
    }
}
