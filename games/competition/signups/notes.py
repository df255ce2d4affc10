"""Telling titles, descriptions and examples from the lines that name players."""

import re

from games.competition.signups.names import HAN, SEPARATOR

_EXAMPLE = re.compile(
    # A row of cells is no hashtag, even if it begins with a spreadsheet's error such as #REF!.
    r"[#＃](?!\d|.*[\t,;])|sep=|"
    r"[(（]?(?:例如?|示例|[范範样举]例|格式|如|e\.?g\.?|example|format)[\s:：,，)）]",
    re.IGNORECASE,
)
_NOTE_WORD = re.compile(
    r"""
      接[龙龍] | [报報]名 | [比大联聯参參决][赛賽] | [赛賽](?:制|事|程|\b) | 名[单單] | [掼摜]蛋
    | 拖拉机 | 升级 | 双升 | 活[动動] | [时時][间間] | 地[点點址] | 日期 | 截止 | 规则 | 通知 | 注意
    | [备備][注註] | 说明 | [欢歡]迎 | [请請] | 谢谢 | 大家 | 各位 | 联系 | [合总共]计 | 公司 | 工会
    | 俱乐部 | 姓名 | 搭档 | 队名 | 奖品 | 费用 | 每[队组对人] | 两人 | [春夏秋冬]季 | 第.{1,3}届
    | (?:周|星期)[一二三四五六日末]\b | [上下中]午 | [今明]晚 | 晚上
    | \d[年月日点人对] | \d[:：]\d\d
    | \b(?: sign[\s-]?ups? | registration | tournament | championship | cup | league | guandan
          | tractor | list | entries | roster | please | welcome | deadline | venue | date | time
          | total | pairs | rules | notes? | thanks | club
          | (?:mon|tues|wednes|thurs|fri|satur|sun)day
        )\b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NAME = re.compile(rf"{HAN}{{2,3}}|[A-Z][a-z.'’-]*(?: [A-Z][A-Za-z.'’-]*){{0,2}}")
_BREAK = re.compile(rf"[:：()（）【】。！!]|(?<={HAN})\s|\s(?={HAN})")


def is_example(text: str) -> bool:
    """Tell whether the line is WeChat's own `#接龙`, or shows how to fill the list in."""
    return bool(_EXAMPLE.match(text))


def has_note_words(text: str) -> bool:
    return bool(_NOTE_WORD.search(text))


def count_likely_names(text: str) -> int:
    """Count the parts of the line that have the shape of a person's name."""
    parts = [part.strip() for piece in SEPARATOR.split(text) for part in _BREAK.split(piece)]
    return sum(bool(_NAME.fullmatch(part)) and not has_note_words(part) for part in parts)
