//! The joints between sentences, and the frame of an error.

crate::catalogue! {
    just(what) { en: "{what}", zh: "{what}" }
    comma() { en: ", ", zh: "、" }
    and() { en: " and ", zh: " 和 " }
    or() { en: " or ", zh: " 或 " }
    /// Two clauses of one sentence.
    both(first, second) { en: "{first}; {second}", zh: "{first}；{second}" }
    remedied(problem, remedy) { en: "{problem}" => "{remedy}", zh: "{problem}" => "{remedy}" }
    with_help(problem, remedy) { en: "{problem}\nhelp: {remedy}", zh: "{problem}\n建议：{remedy}" }
    placed(line, column, problem, excerpt) {
        en: "line {line}, column {column}: {problem}\n{excerpt}",
        zh: "第 {line} 行第 {column} 列：{problem}\n{excerpt}",
    }
    unknown_language(name) {
        en: "unknown language `{name}`" => "give {--lang en} or {--lang zh}",
        zh: "不支持语言 `{name}`" => "请用 {--lang zh} 或 {--lang en}",
    }
}
