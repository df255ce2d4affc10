"""Write static/fonts/ and static/css/brush.css: the brush lettering, cut down to what we use.

Each group of characters is a file of its own, so that a page fetches only the groups that it shows.
A character that is missing here falls back to the device's font. This needs npm.
"""

from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from tools.npm_package import read_files

STATIC = Path(__file__).resolve().parent.parent / "static"
FONTS = {
    "hans": ("@fontsource/ma-shan-zheng@5.3.1", "ma-shan-zheng-chinese-simplified-400-normal"),
    # Ma Shan Zheng has no Traditional characters.
    "hant": ("@fontsource/lxgw-wenkai-tc@5.3.0", "lxgw-wenkai-tc-chinese-traditional-700-normal"),
}
CHARACTERS = {
    "hans": {
        "table": "东南西北风圈本局打主第王找朋友",
        "calls": "吃碰杠胡炸花补暗抢上开自摸点炮起手诈报听牌抗贡同"
        "顺天头游亮加固反拖拉机甩毙了盖出完失败撤回已埋底是",
        "results": "分流和双下升级胜负赢输台换庄小大光过冠军比赛结束你我方对家获作废平番守多响",
        "pages": "的场聚会一馆雅集港式麻将桃江掼蛋由桌房间学排行榜玩法规则账登录演示教程放复盘计器",
        "practice": "今日题错更再这副",
    },
    "hant": {
        "table": "東南西北風圈本局打主第王找朋友",
        "calls": "上碰槓食糊胡炸花補暗搶開自摸點炮起手詐報聽牌抗貢"
        "同順天頭遊亮加固反拖拉機甩斃了蓋出晒銃失敗撤回已埋底是",
        "results": "分流和雙下升級勝負贏輸台換莊小大光過冠軍比賽結束你我方對家獲作廢平番守多響",
        "pages": "的場聚會一館雅集港式麻雀將桃江摜蛋由桌房間"
        "學排行榜玩法規則帳簿登入示範教重播覆盤計器",
        "practice": "今日題錯更再這副",
    },
}


def cut_down(font_file: bytes, characters: str) -> TTFont:
    font = TTFont(BytesIO(font_file), recalcTimestamp=False)
    if missing := [each for each in characters if ord(each) not in font.getBestCmap()]:
        raise SystemExit(f"the font lacks {''.join(missing)}")
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
    subsetter.populate(text=characters)
    subsetter.subset(font)
    return font


def font_face(script: str, name: str, characters: str) -> str:
    codes = ", ".join(f"U+{code:X}" for code in sorted(map(ord, set(characters))))
    return (
        f'@font-face {{ font-family: "Brush {script.title()}"; font-display: swap;'
        f' src: url("../fonts/{name}") format("woff"); unicode-range: {codes}; }}\n'
    )


def main() -> None:
    rules, notices = ["/* tools/brush_font.py writes this file. */\n\n"], []
    for script, (package, file) in FONTS.items():
        font_file, licence = read_files(package, f"files/{file}.woff", "LICENSE")
        notices.append(f"brush-{script}-*.woff are subsets of {package}.\n\n{licence.decode()}")
        for group, characters in CHARACTERS[script].items():
            name = f"brush-{script}-{group}.woff"
            cut_down(font_file, characters).save(STATIC / "fonts" / name)
            rules.append(font_face(script, name, characters))
    (STATIC / "css/brush.css").write_text("".join(rules), encoding="utf-8")
    (STATIC / "fonts/NOTICE.txt").write_text("\n\n".join(notices), encoding="utf-8")


if __name__ == "__main__":
    main()
