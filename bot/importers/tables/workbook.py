"""The sheets of an .xlsx or .ods workbook."""

import io
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    SheetMetadata,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from bot.importers.tables import text_table
from bot.importers.tables.text_table import Table
from bot.importers.tables.workbook_survey import Survey
from bot.rules import limits
from bot.rules.refusal import Refusal
from bot.rules.text import tidy

SIGNATURE = b"PK\x03\x04"
MAX_UNPACKED = 20 * 2**20
MAX_PARTS = 2000
_PART = b"PK\x01\x02"  # begins each entry of a zip's directory
_UNREAD = ("customXml/", "xl/calcChain", "xl/charts/", "xl/drawings/", "xl/external", "xl/pivot")
_DAMAGE = (
    CalamineError,
    ExpatError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
)


def read(data: bytes) -> tuple[list[Table], list[Refusal]]:
    """Each sheet, and warnings of cells that may not hold what they seem to."""
    survey = Survey()
    try:
        with CalamineWorkbook.from_filelike(_surveyed(data, survey)) as book:
            sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
            return [_table(book, each, named=len(sheets) > 1) for each in sheets], survey.warnings()
    except _DAMAGE:
        raise Refusal("file_is_workbook") from None


def _surveyed(data: bytes, survey: Survey) -> io.BytesIO:
    """A copy with only the parts that were measured, so that the library can meet no other."""
    if data.count(_PART) > MAX_PARTS:
        raise Refusal("workbook_too_large")
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(out, "w") as copy:
        parts = {
            part.filename: part
            for part in packed.infolist()
            if part.filename.endswith((".xml", ".rels", "mimetype"))
            and not part.filename.startswith(_UNREAD)
        }
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
            raise Refusal("workbook_too_large")
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("file_is_workbook")
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if content and name != "mimetype":
                survey.add(content)
            copy.writestr(name, content)
    survey.finish()
    out.seek(0)
    return out


def _table(book: CalamineWorkbook, about: SheetMetadata, *, named: bool) -> Table:
    sheet = book.get_sheet_by_name(about.name)
    rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
    return Table(
        text_table.rows_of((number, [_text(each) for each in row]) for number, row in rows),
        tidy(about.name[: limits.NAME]) if named else "",
        hidden=named and about.visible != SheetVisibleEnum.Visible,
    )


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    return f"{value:.15g}" if isinstance(value, float) else str(value)
