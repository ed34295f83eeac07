//! `--lang`, the locale, the help and mistakes in the command line.

use unicode_width::UnicodeWidthStr;

use crate::shell::{assert_fails, assert_prints, run};

#[test]
fn the_flag_stands_anywhere_and_wins_over_the_locale() {
    for line in [
        "mazeways --lang zh count absent",
        "mazeways count --lang=zh absent",
        "mazeways check --lang zh count absent",
        "mazeways count absent --lang en --lang zh",
        "LC_ALL= LC_MESSAGES= LANG=zh_CN.UTF-8 mazeways count absent",
        "LC_ALL= LC_MESSAGES=zh_TW LANG=en_GB mazeways count absent",
    ] {
        assert_fails(line, 2, "错误：无法读取 absent：文件或文件夹不存在");
    }
    for line in [
        "LC_ALL=zh_CN mazeways count absent --lang en",
        "LC_ALL=fr_FR LANG=zh_CN mazeways count absent",
        "mazeways count -- --lang=zh",
        "mazeways paths absent --if-none --lang=zh",
    ] {
        assert_fails(line, 2, "error: cannot read");
    }
    assert_fails("mazeways count m --lang fr", 2, "give --lang en or --lang zh");
    assert_fails("mazeways count m --lang", 2, "--lang needs a value");
}

#[test]
fn answers_and_json_stay_as_they_are() {
    assert_prints("mazeways route m --style words --lang zh", "right right down down\n");
    for line in ["inspect room --shortest --style json", "check count m --style json <<<5"] {
        let [english, chinese] =
            ["en", "zh"].map(|it| run(&format!("mazeways --lang {it} {line}")));
        assert!(english.out.starts_with('{') && english.out == chinese.out, "{chinese:?}");
    }
}

#[test]
fn reports_verdicts_and_drawings_follow_the_language() {
    for line in
        ["inspect m", "check count m <<<5", "route m --draw -", "route m --draw p.svg; cat p.svg"]
    {
        assert!(run(&format!("mazeways --lang zh {line}")).out.contains("路径"), "{line}");
    }
}

#[test]
fn help_is_the_same_however_it_is_asked_for_and_fits_its_lines() {
    let page = run("mazeways check paths --help --lang zh").out;
    assert!(page.contains("用法：mazeways check paths [选项] [迷宫] [答案]"), "{page}");
    for line in page.lines() {
        assert!(line.width() <= 100 && !line.trim().starts_with(['，', '。']), "{line}");
    }
    assert_prints("mazeways help check paths --lang zh", &page);
    assert_prints("mazeways --lang=zh check help paths", &page);
    assert_prints("LC_ALL=zh_CN mazeways check paths -h", &page);
    assert_fails("mazeways check --lang zh", 2, "用法：");
    assert!(run("mazeways completions fish --lang zh").out.contains("只保留最短路径"));
}

#[test]
fn each_kind_of_mistake_is_named_in_both_languages() {
    for (line, english, chinese) in [
        ("cuont", "did you mean count?", "没有 `cuont` 这个命令"),
        ("count --shortst", "did you mean --shortest?", "没有 `--shortst` 选项"),
        ("count a b", "`b` is one argument too many", "多了一个参数 `b`"),
        ("paths --limit", "--limit needs a value", "--limit 缺少取值"),
        ("paths --limit x", "a whole number", "--limit 的值不能是 `x`"),
        ("paths --limit 99999999999999999999", "too large", "太大"),
        ("paths --length -12", "a negative number", "负数"),
        ("paths --mark ab", "a single character", "单个字符"),
        ("paths --xy=1", "--xy takes no value", "--xy 后面不能带值"),
        ("paths --xy --xy", "only once", "只能使用一次"),
        ("paths --timeout 0", "seconds above 0", "大于 0 的秒数"),
        ("count --style jsn", "expected text or json", "是不是 json"),
        ("tour --all --first", "--all cannot be used with --first", "--all 不能与 --first"),
        ("route --plain", "also needs --draw", "还缺少 --draw"),
        ("generate", "also needs <SIZE>", "还缺少 <大小>"),
    ] {
        assert_fails(&format!("mazeways {line}"), 2, english);
        assert_fails(&format!("mazeways --lang zh {line}"), 2, chinese);
    }
}
