"""Refusals about a file."""

from bot.rules.text import shortened

WORDING = {
    "file_too_large": "That file is too large: the limit is {most} MB.",
    "file_unfetched": "Discord would not give me that file. Attach it again.",
    "file_empty": "That file is empty.",
    "file_is_workbook": (
        "That is an archive, or a workbook that is old, damaged or has a password. Save the sheet "
        "as CSV, .xlsx or .ods and send that."
    ),
    "workbook_too_large": (
        "That workbook holds too much for me to open. Save the key's sheet as CSV and send that."
    ),
    "too_many_rows": "That file has more than {most:row}. Delete any stray cells below the key.",
    "too_many_columns": (
        "That file has more than {most:column}. Delete any stray cells to the right of the key."
    ),
    "too_many_cells": (
        "That file has more than {most:cell}, counting empty ones. Delete unused rows and columns."
    ),
    "too_many_tables": "That file has more than {most:table}. Join them, or split the file.",
    "row_too_long": "Line {row} has more than {most:character}. Give each door a row of its own.",
    "markdown_too_large": (
        "A Markdown key holds at most {cells:cell}, {most:character} and {marks:formatting mark}. "
        "Split it, or save it as CSV."
    ),
    "markdown_broken": (
        "Line {row} looks like a row, but is in no table. A table needs a header, a line of dashes "
        "with as many columns, and no gap between its rows."
    ),
    "json_too_large": "That JSON is too large for a map: the limit is {most:value}.",
    "file_is_image": "That is an image or a PDF. Send a CSV door key, or the map's JSON export.",
    "file_is_game": "That looks like a whole game. Use `/game import` in a channel with no game.",
    "file_not_text": "That file is not text that I can read. Save it as CSV in UTF-8.",
    "json_too_deep": "That JSON is nested too deeply to be a map or a game.",
    "json_broken": "That JSON is broken or cut short ({detail}). Export it again.",
    "json_unknown": "That JSON is neither a donjon map nor a Watabou map.",
    "map_broken": "That map is not laid out as its generator writes it ({detail}).",
    "map_too_large": "That map is too large: the limit is {most:cell}.",
    "no_doors": "There are no doors in that file, so there is nothing to import.",
    "no_header": "I found no header row. A door key needs a column headed `name` or `door`.",
    "csv_broken": "Row {row} is not valid CSV ({detail}). Look for an unclosed quotation mark.",
    "column_twice": "The columns “{first}” and “{second}” both mean **{field}**. Keep one.",
    "bad_cells": "Nothing was imported. Mend these cells and try again:",
    "duplicate": "“{name}” is a duplicate of the name in row {row}. Each door needs its own.",
    "no_heading": "“{value}” is under no heading. Look for a stray separator in this row.",
    "draft_gone": "That preview has been used or replaced. Use `/referee import` again.",
    "table_busy": (
        "Play went on while I worked on that, so nothing has changed. Try again at a quiet moment."
    ),
    "game_file_needed": "Attach the **file** that `/game export` gave you.",
    "not_a_game": "That is not a file from `/game export`. For doors, use `/referee import`.",
    "game_file_newer": "That game was exported by a newer Doorwarden. Ask the host to upgrade.",
    "game_file_broken": "That game file is damaged ({detail}). Export it again.",
    "game_file_too_many": "That game file has too many {what}: the limit is {most}.",
    "game_file_part_too_large": "In that game file, {what} is too large: the limit is {most} KB.",
    "export_too_large": "This game is too large to send. The host can use `doorwarden backup`.",
    # Warnings, which stop nothing.
    "column_ignored": "The column “{title}” is not a door field, and is ignored.",
    "encoding_assumed": (
        "This file is not Unicode, so I read it as {encoding} (Western European). If any letters "
        "look wrong, save it as “CSV UTF-8” and import that instead."
    ),
    "sheet_ignored": "The sheet “{sheet}” is ignored. If it lists doors, head their names `door`.",
    "sheet_hidden": "The sheet “{sheet}” is hidden, and is ignored.",
    "table_ignored": (
        "The table at line {row} is ignored. If it lists doors, head their names `door`."
    ),
    "cells_merged": (
        "Some cells are merged across rows, and count only for the top one. Unmerge and fill them."
    ),
    "cells_without_value": (
        "Some formulas show an error or have no saved result, and are read as blank."
    ),
    "sum_ignored": "The last row, “{name}”, looks like a sum and not a door, and is ignored.",
    "doors_adrift": "Left out, since no floor touches them: {count:door}.",
    "too_many_areas": "A game holds at most {most:area}.",
    "too_many_passages": "A game holds at most {most:passage}.",
    "too_much_corridor": "That map is too large: the limit is {most:square} outside its rooms.",
    "map_has_no_floor": "That map has no floor, so there is nothing to import.",
    "area_too_ragged": "The room at {place} has too ragged an outline to be kept.",
    "area_has_too_many_exits": "The room at {place} has more than {most:exit}.",
    "doors_looped": "Left out, since each leads back into its own area: {count:door}.",
    "no_entrance": "The map has no stair up or entrance, so the party starts in its first room.",
    "no_stair_above": (
        "Level {above} has no stair down that leads nowhere yet, so nothing leads down to this "
        "map. Import that level, before or after, or join them with `/area link`."
    ),
    "table_left_out": "Its wandering table is left out, since the game's tables are full.",
    "no_start": "The map has no entrance that leads to a door, so the party starts at the first.",
    "too_strong": "Strength {strength} for {door} is above the usual {most} for level {level}.",
}


def place(row: int, column: str) -> str:
    """Where a fault is."""
    if not row:
        return column.capitalize()
    return f"Row {row}, column {shortened(column, 120)}" if column else f"Line {row}"
