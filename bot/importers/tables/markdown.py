"""The tables of a Markdown document, as the plain text that they show."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from bot.importers.tables import text_table
from bot.importers.tables.text_table import Table
from bot.rules.refusal import Refusal
from bot.rules.text import tidy

# Markdown is far slower to parse than CSV, so its limits are lower.
MAX_CHARACTERS = 500_000
MAX_CELLS = 30_000
MAX_MARKUP = 20_000
MAX_TABLES = 1000
_LONGEST_CELL = 5000  # longer than any field, so its markup does not matter

_RULE = re.compile(r"[|:\s]*+-[-|:\s]*+")  # the line under a header
_MARKS = "*_`~[]<&\\"
_MARKUP = re.compile(f"[{re.escape(_MARKS)}]")
_BOLD = re.compile(r"\*\*([A-Za-z0-9 ]+)\*\*")  # the usual markup, which needs no parser
_BREAK = re.compile(r"</?(?:br|p|li|div)\b", re.IGNORECASE)
_STYLE = re.compile(
    r"<!--|</?(?:[abisu]|em|strong|span|code|kbd|mark|small|su[bp]|del|ins|[uo]l)(?:/?>|\s.*=)",
    re.IGNORECASE,
)
_BLOCKS = MarkdownIt("zero").enable("table").disable("inline")
_INLINE = MarkdownIt("commonmark", {"maxNesting": 4}).enable("strikethrough")


def read(lines: Sequence[str]) -> list[Table]:
    """No tables, if the text is not Markdown. A row's number is its line's."""
    if not any("|" in line and _RULE.fullmatch(line.lstrip("> ")) for line in lines):
        return []
    # Only lines with a bar can be rows, so the prose, quote marks and fences around them can go.
    barred = [tidy(line).lstrip("> ") if "|" in line else "" for line in lines]
    _require_size(barred)
    found: list[list[tuple[int, list[str]]]] = []
    for token in _BLOCKS.parse("\n".join(barred)):
        first, end = token.map or (0, 0)
        if token.type == "table_open":
            rows = (at for at in range(first, end) if not _RULE.fullmatch(barred[at]))
            found.append([(at + 1, _cells(barred[at])) for at in rows])
        elif token.type == "paragraph_open":
            _refuse_stray_rows(barred, first, end)
    return [Table(text_table.rows_of(rows)) for rows in found]


def _require_size(barred: list[str]) -> None:
    if sum(1 for line in barred if _RULE.fullmatch(line)) > MAX_TABLES:
        raise Refusal("too_many_tables", most=MAX_TABLES)
    cells = width = 0
    for line in barred:
        # The parser pads a short row to the width of its header.
        width = max(width, line.strip("|").count("|") + 1) if line else 0
        cells += width
    if (
        cells > MAX_CELLS
        or sum(map(len, barred)) > MAX_CHARACTERS
        or len(_MARKUP.findall("".join(barred))) > MAX_MARKUP
    ):
        raise Refusal("markdown_too_large", cells=MAX_CELLS, most=MAX_CHARACTERS, marks=MAX_MARKUP)


def require_little_markup(text: str) -> None:
    if sum(map(text.count, _MARKS)) > MAX_MARKUP:
        raise Refusal("too_much_markup", most=MAX_MARKUP)


def _refuse_stray_rows(barred: list[str], first: int, end: int) -> None:
    for at in range(first, end):
        if barred[at].startswith("|") or _RULE.fullmatch(barred[at]) or barred[at].count("|") > 2:
            raise Refusal("markdown_broken", row=at + 1)


def _cells(line: str) -> list[str]:
    """From the line itself, since the parser's tokens drop any cell that has no heading."""
    return [plain(cell.strip()) for cell in escapedSplit(line.removeprefix("|"))]


def plain(cell: str) -> str:
    if len(cell) > _LONGEST_CELL or not _MARKUP.search(cell):
        return cell
    if bold := _BOLD.fullmatch(cell):
        return bold[1]
    return "".join(_shown(_INLINE.parseInline(cell)))


def _shown(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        if token.children is not None:
            yield from _shown(token.children)
        elif token.type == "html_inline" and _BREAK.match(token.content):
            yield " "
        elif not (token.type == "html_inline" and _STYLE.match(token.content)):
            yield token.content
