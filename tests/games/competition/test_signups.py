from random import Random

import pytest

from games.competition.signups import Signup, Unclear, Why, read

PAIRS = [("张三", "李四"), ("王和平", "欧阳娜娜"), ("Amy Chan", "Bob Lee")]
TEAMS = ["飞虎队", "Aces", "一起赢"]


def filled(template, pairs=PAIRS):
    return "".join(
        template.format(n=n, a=a, b=b, team=TEAMS[n - 1]) + "\n"
        for n, (a, b) in enumerate(pairs, 1)
    )


def clear(text):
    signups, unclear = read(text)
    assert unclear == []
    return [signup.names for signup in signups]


@pytest.mark.parametrize(
    "number",
    [
        *("", "{n}. ", "{n}.", "{n}、", "{n})", "{n}）", "（{n}）", "({n}) ", "①", "⑫ ", "１．"),
        *("{n} ", "{n},", "{n}\t", "{n}：", "{n} - ", "No.{n} ", "#{n} ", "1️⃣", "- ", "一、"),
    ],
)
@pytest.mark.parametrize(
    "separator", ["\u3000", "\t", "、", "，", ",", ", ", ";", "/", "+", " & ", "＆", " - ", " and "]
)
def test_any_numbering_and_separator_give_the_same_pairs(number, separator):
    assert clear(filled(f"{number}{{a}}{separator}{{b}}")) == PAIRS


@pytest.mark.parametrize("separator", [" ", "  ", "\xa0", "-", "—", "和", "与", " 和 "])
@pytest.mark.parametrize("number", ["", "{n}. ", "{n}"])
def test_chinese_names_need_only_a_space_or_a_word_between_them(number, separator):
    assert clear(filled(f"{number}{{a}}{separator}{{b}}", PAIRS[:2])) == PAIRS[:2]


@pytest.mark.parametrize(
    "above",
    [
        "#接龙\n周六掼蛋比赛，欢迎参加\n例 张三 李四\n\n",
        "#接龙\n时间：周六 14:00\n地点：三楼 会议室\n例：队名：姓名 姓名\n",
        "公司掼蛋比赛 报名表\n",
        "2026 掼蛋比赛\n10.1 下午 开赛\n16 pairs at most\n",
        "1. 请准时到场，不要迟到\n2. 每队两人，自由组合\n",
        "一、比赛时间：周六\n二、比赛地点：三楼\n",
        "Spring Cup\nFood and drinks provided\ne.g. Ann Wu & Joe Ma\n",
        "友谊第一 快乐至上\n",
        "姓名 搭档\n",
    ],
)
def test_a_title_or_description_above_numbered_lines_is_no_pair(above):
    assert clear(above + filled("{n}. {a}、{b}") + "4. \n5\n请大家准时到场，谢谢！") == PAIRS


@pytest.mark.parametrize("title", ["公司掼蛋比赛 报名表", "#接龙", "Guandan sign-up, Saturday"])
def test_a_title_above_a_plain_list_is_no_pair(title):
    assert clear(f"{title}\n" + filled("{a}、{b}")) == PAIRS


SHEETS = [
    ("队名|选手1|选手2", "{team}|{a}|{b}"),
    ("序号|队伍名称|队员一|队员二|联系电话|部门", "{n}|{team}|{a}|{b}|13800138000|财务部"),
    ("No.|PLAYER 1|Player 1 phone|Player 2|Team name||", "{n}|{a}|555 0100|{b}|{team}||"),
    ("|姓名（必填）|搭档姓名|队名|籍贯", "{n}|{a}|{b}|{team}|湖南"),
    ("||队名|选手Ａ|选手Ｂ", "||{team}|{a}|{b}"),
    ("序号|队名|队员||备注", '{n}|{team}|{a}|{b}|"晚到, 十分钟;\n请等"'),
    ("序号|队名|参赛选手", "{n}|{team}|{a}、{b}"),
    ("序号|队名|南|北", "{n}|{team}|{a}|{b}"),
    ('"Team"|"Name"|"Partner\'s name"', '"{team}"|"{a}"|"{b}"'),
    ("隊名|選手1|選手2", "{team}| {a} |{b}"),
]


@pytest.mark.parametrize("delimiter", ["\t", ",", ";", "，"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("header", "row"), SHEETS)
def test_a_sheet_is_read_by_its_header(header, row, delimiter, newline):
    text = f"\ufeff公司掼蛋比赛 报名表||\n||\n{header}\n\n{filled(row)}4|||\n合计|||\n"

    signups, unclear = read(text.replace("|", delimiter).replace("\n", newline))

    assert unclear == []
    assert [(each.names, each.team) for each in signups] == list(zip(PAIRS, TEAMS, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "飞虎队：张三 李四",
        "1. 飞虎队: 张三、李四",
        "张三 李四（飞虎队）",
        "1、张三,李四 (飞虎队)",
        "张三,李四（飞虎队）,,",
        "【飞虎队】张三和李四",
        "飞虎队 张三 李四",
        "飞虎队 - 张三 / 李四",
        "队名：飞虎队 队员：张三 李四",
        "1\t飞虎队\t张三\t李四\t13800138000\t",
        "张三,李四,飞虎队",
        "飞虎队\t张三 李四",
        "飞虎队：张\u3000三 李\u3000四 138-0013-8000",
        "序号 队名 姓名 搭档 部门\n1 飞虎队 张三 李四 财务部",
    ],
)
def test_a_team_name_is_kept_apart_from_the_players(text):
    assert read(text) == ([Signup(("张三", "李四"), "飞虎队", text.count("\n") + 1)], [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("=1+1\t@SUM(A1)", ("=1+1", "@SUM(A1)")),
        ("<b>Ann</b>\tＢｏｂ", ("<b>Ann</b>", "Ｂｏｂ")),
        ('"Chan, Amy","Lee, Bob"', ("Chan, Amy", "Lee, Bob")),
        ("Mary-Jane O'Neil & José Sandy", ("Mary-Jane O'Neil", "José Sandy")),
        ("张三 Bob Lee", ("张三", "Bob Lee")),
        ("Amy 陈、Bob 李", ("Amy 陈", "Bob 李")),
        ("王伟（大） 王伟（小）", ("王伟（大）", "王伟（小）")),
        ("张和平和李四", ("张和平", "李四")),
        ("张队 李四", ("张队", "李四")),
        ("1. 掼蛋王 掼蛋后", ("掼蛋王", "掼蛋后")),
        ("1. 选手1 选手2", ("选手1", "选手2")),
        ("1. 007 李四", ("007", "李四")),
        ("1\t007\t李四", ("007", "李四")),
        ("3哥\t李四", ("3哥", "李四")),
        ("Pair\tPlayer A\tPlayer B\n1\tAmy\tBob", ("Amy", "Bob")),
        ("Player 1,Player 2\nPlayer 3,Player 4", ("Player 3", "Player 4")),
        ("选手1\t选手2\n1\t张三\t李四\n请准时到场，谢谢", ("张三", "李四")),
        ("1,13800138000,张三,李四", ("张三", "李四")),
        ("A1 B1", ("A1", "B1")),
    ],
)
def test_names_keep_their_own_letters(text, names):
    assert clear(text) == [names]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("2. 王五", Why.ONE_NAME),
        ("王五", Why.ONE_NAME),
        ("2\tAmy Chan\t", Why.ONE_NAME),
        ("2. 飞虎队 王五", Why.ONE_NAME),
        ("2. 飞虎队：", Why.NO_NAMES),
        ("2. 王五 赵六 孙七", Why.TOO_MANY_NAMES),
        ("2. 王五和赵六、孙七", Why.TOO_MANY_NAMES),
        ("2\t王五\t赵六\t孙七", Why.TOO_MANY_NAMES),
        ("2\t王五、赵六\t孙七", Why.TOO_MANY_NAMES),
        ("2. Amy Chan Bob Lee", Why.NO_SEPARATOR),
        ("2. Amy Chan", Why.NO_SEPARATOR),
        ("2. 王永和和赵六", Why.NO_SEPARATOR),
        ("2. 王五 王五", Why.SAME_NAME),
        ("2. ＡＮＮ、张三", Why.REPEATED_PAIR),
        ("2. 王五 张三", Why.IN_ANOTHER_PAIR),
        ("掼蛋王 赵六", Why.MAYBE_A_NOTE),
        pytest.param("2. " + "王" * 200_000, Why.TOO_LONG, id="too long"),
    ],
)
def test_an_unclear_line_is_named_with_its_cause(line, why):
    signups, unclear = read(f"1. 张三 Ann\n\n{line}\n3. 周八 吴九")

    assert [signup.line for signup in signups] == [1, 4]
    assert unclear == [Unclear(3, line.strip(), why)]


def test_a_pair_above_the_numbered_lines_is_not_dropped():
    assert read("王五 赵六\n1. 张三 李四")[1] == [Unclear(1, "王五 赵六", Why.MAYBE_A_NOTE)]


def test_a_plain_list_is_kept_when_only_a_later_line_is_numbered():
    assert clear("张三 李四\n王五 赵六\n3. 周八 吴九") == [
        ("张三", "李四"),
        ("王五", "赵六"),
        ("周八", "吴九"),
    ]


def test_an_empty_cell_is_not_filled_from_another_column():
    assert read("选手1,选手2,部门\namy,,工会")[1] == [Unclear(2, "amy,,工会", Why.ONE_NAME)]


def test_a_stray_quotation_mark_swallows_no_line():
    assert clear('"Ace\t张三\n王五\t赵六') == [('"Ace', "张三"), ("王五", "赵六")]


def test_every_numbered_line_with_a_name_is_accounted_for():
    rng = Random(4)
    pieces = [*' \t,;、:："()（）和-/1', "张三", "Amy", "飞虎队", "姓名", "比赛"]
    for _ in range(500):
        lines = [f"{n}. 王五{''.join(rng.choices(pieces, k=rng.randrange(7)))}" for n in (1, 2, 3)]
        # Quotation marks on two lines may rightly make one cell of them.
        lines[1:] = [line.replace('"', "") for line in lines[1:]]

        signups, unclear = read("\n".join(lines))

        assert sorted(each.line for each in (*signups, *unclear)) == [1, 2, 3], lines


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!"])
def test_a_row_whose_number_is_a_spreadsheets_error_is_still_a_pair(error):
    text = f"序号\t选手1\t选手2\n{error}\t张三\t李四\n2\t王五\t赵六\n"
    assert clear(text) == [("张三", "李四"), ("王五", "赵六")]
