"""Workbooks built from `{sheet name: rows}`, and ways to change their XML."""

import io
import zipfile

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P


def _saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def xlsx(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    return _saved(book)


def _ods_cell(value):
    if value is None:
        return TableCell()
    if isinstance(value, bool):
        return TableCell(valuetype="boolean", booleanvalue=value)
    if isinstance(value, int | float):
        return TableCell(valuetype="float", value=value)
    cell = TableCell(valuetype="string")
    cell.addElement(P(text=value))
    return cell


def ods(sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = Table(name=name)
        for values in rows:
            row = TableRow()
            for value in values or [None]:
                row.addElement(_ods_cell(value))
            sheet.addElement(row)
        book.spreadsheet.addElement(sheet)
    return _saved(book)


def rewritten(data, old, new):
    out, found = io.BytesIO(), False
    with (
        zipfile.ZipFile(io.BytesIO(data)) as before,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        for name in before.namelist():
            content = before.read(name)
            found |= old.encode() in content
            after.writestr(name, content.replace(old.encode(), new.encode()))
    assert found, old
    return out.getvalue()
