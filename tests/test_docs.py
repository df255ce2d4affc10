"""The READMEs and docs link to what exists, and the players' pages agree in both languages."""

import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import polib
import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
ENGLISH = DOCS / "players"
CHINESE = ENGLISH / "zh-Hans"
PAGES = sorted([*ROOT.glob("README*.md"), *DOCS.rglob("*.md")])
PLAYERS_PAGES = sorted({page.name for page in ENGLISH.rglob("*.md")})


def each_page(test):
    return pytest.mark.parametrize("page", PAGES, ids=lambda p: str(p.relative_to(ROOT)))(test)


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def inline_tokens(page):
    return [child for token in tokens(page) for child in token.children or []]


def tokens_after(opening, found):
    """Return the token that follows each opening token of that type."""
    return [found[place + 1] for place, token in enumerate(found) if token.type == opening]


def anchors(page):
    """Return the anchors that GitHub gives to the page's headings."""
    found, seen = set(), Counter()
    for heading in tokens_after("heading_open", tokens(page)):
        title = "".join(child.content for child in heading.children)
        slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        found.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
        seen[slug] += 1
    return found


def links(page):
    """Yield each relative link or image as its address, its target file and its anchor."""
    for token in inline_tokens(page):
        if address := token.attrs.get("href") or token.attrs.get("src"):
            url = urlsplit(address)
            if not url.scheme and not url.netloc:
                target = (page.parent / unquote(url.path)).resolve() if url.path else page
                yield unquote(address), target, unquote(url.fragment)


def targets(page):
    return [target for _, target, _ in links(page)]


def broken_links(page):
    return [
        address
        for address, target, anchor in links(page)
        if not target.exists()
        or (anchor and not (target.suffix == ".md" and anchor in anchors(target)))
    ]


def outline(page):
    """Return the page's headings and table rows in order, without their text."""
    return [token.tag for token in tokens(page) if token.type in ("heading_open", "tr_open")]


@cache
def translations():
    found = defaultdict(set)
    for entry in polib.pofile(ROOT / "cardhall/locale/zh_Hans/LC_MESSAGES/django.po"):
        found[entry.msgid].add(entry.msgstr)
    return dict(found)


def test_missing_files_and_anchors_are_found(tmp_path):
    (tmp_path / "other.md").write_text("# Players' `data`\n## 转分\n## 转分\n", encoding="utf-8")
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n"
        "[a](#top) [b](other.md#players-data) [c](other.md#转分-1) [d](https://example.org/x#y)\n"
        "`[code](gone.md)` [e](#bottom) ![f](gone.png)\n\n"
        "| Cell |\n|---|\n| [g](other.md#转分-2) |\n",
        encoding="utf-8",
    )

    assert broken_links(page) == ["#bottom", "gone.png", "other.md#转分-2"]


@each_page
def test_every_link_resolves(page):
    assert broken_links(page) == []


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    assert set(DOCS.rglob("*.md")) - set(targets(index)) == {index}


def test_the_chinese_readme_lists_every_chinese_page():
    assert set(CHINESE.glob("*.md")) - set(targets(ROOT / "README.zh-Hans.md")) == set()


@pytest.mark.parametrize("name", PLAYERS_PAGES)
def test_a_players_page_has_the_same_headings_and_rows_in_chinese(name):
    assert outline(CHINESE / name) == outline(ENGLISH / name)


@pytest.mark.parametrize("name", PLAYERS_PAGES)
@pytest.mark.parametrize(
    ("own", "other"), [(ENGLISH, CHINESE), (CHINESE, ENGLISH)], ids=["en", "zh"]
)
def test_a_players_page_links_to_its_translation_and_then_stays_in_its_language(name, own, other):
    first, *rest = targets(own / name)

    assert first == other / name
    assert [target for target in rest if target.parent == other] == []


@pytest.mark.parametrize("name", PLAYERS_PAGES)
def test_a_players_page_uses_the_words_on_the_screen(name):
    """In the English pages, bold type is kept for the labels of buttons and settings."""
    labels = {token.content for token in tokens_after("strong_open", inline_tokens(ENGLISH / name))}
    chinese = (CHINESE / name).read_text(encoding="utf-8")

    assert labels - translations().keys() == set()
    assert [label for label in labels if not any(w in chinese for w in translations()[label])] == []
