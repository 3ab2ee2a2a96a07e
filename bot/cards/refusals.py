"""Why a request was refused, and what to do instead."""

from bot.cards import marks, roster, sight
from bot.cards.card import Button, PrivateCard
from bot.keys.sheet import MOST_FAULTS, Fault
from bot.rules.refusal import Refusal
from bot.rules.text import shortened, tidy

_INPUT = {
    "out_of_range": "**{field}** must be a whole number from {low} to {high}, not {value}.",
    "too_long": "**{field}** has {length} characters, and the limit is {limit}.",
    "blank": "**{field}** cannot be blank.",
    "not_a_choice": "**{field}** must be {allowed:or}, not “{value}”.",
    "bad_option": "Discord sent an option that I cannot use. Restart Discord and try again.",
    "ambiguous": "“{typed}” could mean {names:or}. Type more of the name.",
    "nothing_to_change": "Nothing was changed: add at least one option to set.",
    "bad_bracers": "**bracers** takes strengths, such as `12, 15`, or `none`; not “{text}”.",
    "zero_strength": "Only a destroyed door has strength 0. Give 1 to 200, or set state destroyed.",
    "rebuild_needs_state": "{door} is destroyed. To rebuild it, set its **state** too.",
    "dice_unreadable": "I cannot read “{text}” as dice. Try `d20`, `2d6+1`, `4d6kh3` or `2-12`.",
    "dice_missing": "“{text}” has no dice in it. Try `d20`, `2d6+1`, `4d6kh3` or `2-12`.",
    "dice_range": "No usual dice give {low}-{high}. Name the dice, such as `2d6+1`.",
    "dice_label": (
        "I cannot tell whether “{text}” is a rule for the dice or a label. `/help topic:dice` "
        "shows how to write each rule, such as `2d20kh1` or `3d6!`. To make it a label, put `#` "
        "before it."
    ),
    "dice_advantage": "“{word}” needs one plain d20, as in `d20+5 adv`. For others, try `2d6kh1`.",
    "dice_repeats": (
        "That could repeat the roll or multiply it. Write `{number}x {text}` to repeat it, or "
        "`{number}*{text}` to multiply."
    ),
    "dice_reroll": "Write `r<={face}` to reroll {face} or less, or `r={face}` for that face alone.",
    "dice_dropped": "I cannot drop {dropped} of {count}. Drop at least one die, and keep one.",
    "dice_faces": "A rule in “{text}” fits {which} face. It tests each die, and not the total.",
    "dice_mixed": "“{text}” can be read in more than one way. Roll it without the `!`.",
    "dice_divisor": "I divide only by a whole number above 0, and not by {text}.",
    "dice_endless": "That would reroll or explode more than {most} dice on average. Use fewer.",
    "dice_too_large": "That could come to more than {most}, which is the limit.",
    "table_line_breaks": (
        "That looks like a table that has lost its line breaks. Use `/referee table` with no "
        "**entries** and paste it into the form, or attach it as a **file**."
    ),
    "table_or_file": "Give either **entries** or **file**, not both.",
    "table_empty": "I found no entries in that table.",
    "table_no_roll": "This line has no roll, and the others do. Give it one, or take it out.",
    "table_no_row": "This line is not a row of the table. Make it one, or take it out.",
    "table_backwards": "Its roll runs backwards, from {low} to {high}.",
    "table_gap": "No entry has a roll of {rolls}. Widen this entry, or add one.",
    "table_overlap": "A roll of {roll} is also on line {other}. Give each roll one entry.",
    "table_off_the_die": "{dice} cannot roll {roll}. Mend this roll, or the header.",
    "table_which_die": "No usual dice roll {low} to {high}. Name them on a first line, as `2d10`.",
    "table_dice": "I cannot weigh a table by {dice}. Use a plain sum, such as `2d6` or `d8+d12`.",
    "table_number": "“{text}” is not a number appearing. Write one such as `3`, `2d4` or `2-8`.",
    "table_weight": "“{text}” is not a weight. Write one above 0, such as `3` or `25%`.",
    "tables_too_large": (
        "The levels' tables hold at most {entries} entries and {characters} characters in all. "
        "Shorten this one, or clear another with `entries:none`."
    ),
    "odds_too_large": "That is too large to work out exactly. Try fewer figures or fewer times.",
    "door_or_strength": "Give either **door** or **door_strength**, not both.",
    "solo_secret": "That would give the door away. To see its secrets, use `/referee show`.",
}
_GAME = {
    "no_game": "There is no game here yet. Start one with `/game start`.",
    "no_game_in_dm": (
        "You have no game yet. Start a solo one here with `/game start`, or play in a channel."
    ),
    "game_gone": "That game has been deleted. Start a new one with `/game start`.",
    "game_damaged": (
        "Part of this game's saved data is damaged, and I cannot repair it. The host can restore "
        "a backup, or a referee can use `/game delete`."
    ),
    "past_a_limit": "That would take the game past a limit, so nothing was changed ({detail}).",
    "game_exists": "There is already a game here. Use another channel, or `/game delete` first.",
    "unknown_game": "You have no game called “{typed}”. Pick one from the list.",
    "dm_is_solo": "Nobody else can join a DM, so a game here must be solo.",
    "not_referee": "Only this game's referee can do that. `/help` shows what players can do.",
    "not_manager": "Only a referee of this game, or a member with Manage Server, can do that.",
    "already_referee": "They already referee this game.",
    "not_a_referee": "They do not referee this game.",
    "last_referee": "You are the only referee. Add another first, with `/game referee add`.",
    "not_a_person": "That is a bot. Pick a person.",
    "at_table_only": "Do that in the game's own channel.",
    "alerts_own_channel": "Alerts are secret, so they cannot go to the game's own channel.",
    "alerts_open_channel": "Everyone can read that channel. Pick one that players cannot see.",
    "alerts_player_reads": (
        "A player with a figure can read that channel, so alerts would give away secrets. Pick "
        "another, or keep to DMs: a server's owner and administrators can read every channel."
    ),
    "alerts_unchecked": "Discord would not say who can read that channel. Try again in a moment.",
    "alerts_unreachable": (
        "Pick a channel of this game's server that you can read, and where I can send embeds."
    ),
    "paused": "The game is paused for an encounter, until the referee uses `/referee resume`.",
    "not_paused": "The game is not paused.",
    "solo_only": "`/door next` is for solo games. Here the referee adds the doors.",
    "nothing_to_undo": "There is nothing left to undo.",
    "no_encounter": "There is no such encounter waiting to be announced. See `/referee inbox`.",
    "no_question": "There is no such question waiting for an answer. See `/referee inbox`.",
    "alert_done": "That has already been dealt with. See `/referee inbox`.",
    "alert_retracted": "That was taken back by an undo.",
    "no_checks": "**wander_chance** is 0, so nothing can come. Raise it in `/game settings`.",
    "already_done": "That has already been done. `/log` has the result.",
    "old_button": "That button no longer works. `/help` lists the commands.",
    "stopping": "I am restarting, and did nothing. Try again in a moment.",
}
_FIGURES = {
    "no_figure": "You have no figure in this game. Make one with `/character add`.",
    "referee_no_figure": (
        "You have no figure. Name one with **character**, or make one with `/character add`."
    ),
    "unknown_figure": "Nobody in the party is called “{typed}”. See `/party show`.",
    "not_yours": "{who} is another player's figure. Name them in **helpers** to have their help.",
    "not_yours_to_use": "{who} is another player's figure. Name them in **character** instead.",
    "figure_exists": "There is already a figure called {who}. Pick another name.",
    "comma_in_name": "A figure's name cannot have a comma, since commas separate helpers.",
    "too_many_figures": "A game holds at most {most} figures. Use `/character remove` first.",
    "resting": "{who} is spent, and must rest {turns:more turn}. Use `/party rest`.",
    "too_tired": "{who} is too tired to {move}, but can still {left:or}.",
    "hurt_here": "{who} was hurt running at {door}, and will not again. Try a kick or a bash.",
    "already_tried": "{who} has had their one try at {door}. Let another try, or come back later.",
    "already_listened": "{who} has already listened at {door} this turn. Let another try.",
    "too_weak": "{who} needs strength {least} to shift bars. Let someone stronger try.",
    "no_caster": "{who} casts no spells. Set **caster_level** with `/character edit`.",
}
_DOORS = {
    "unknown_door": "The party knows of no door by that name. See `/door list`.",
    "no_such_door": "There is no door called “{typed}”. See `/referee list`.",
    "no_such_area": "No door touches an area called “{typed}”. See `/referee list`.",
    "no_door_here": "No door is in sight. Try `/search`, or the referee can use `/referee add`.",
    "no_door_solo": "No door is in sight. Find one with `/door next`.",
    "which_door": "Which door: {names:or}? Name it with **door**, or turn to it first.",
    "door_elsewhere": "{door} is not where the party is. `/door list` shows the doors at hand.",
    "door_exists": "There is already a door called {door}. Use `/referee edit`, or another name.",
    "already_visible": "The party already knows of {door}.",
    "too_many_doors": "A game holds at most {most:door}.",
    "door_open": "{door} is already open. To go through, name it in `/party move`.",
    "door_destroyed": "{door} is destroyed. To go through, name it in `/party move`.",
    "door_shut": "{door} is shut. Try `/door open` first.",
    "already": "{door} is already {done}.",
    "nothing_to_clear": "The party has no spike, barricade or bracing on {door}.",
    "blow_on_portcullis": "Blows do nothing to {door}. Use `/door lift` or `/door bend`.",
    "blow_on_bars": "Blows do nothing to {door}. Use `/door bend`.",
    "cannot_lift": "Only a portcullis or a falling door can be lifted. See `/door look`.",
    "cannot_bend": "{door} has no bars to bend. Try `/door kick`.",
    "not_wood": "Axes bite only wood, and {door} is {material}. See `/door look`.",
    "no_hinges": "{door} has no hinges on this side. See `/door look`.",
    "too_many": (
        "{count} is too many: a {size} door has room for {most}, or {small} if all are dwarves or "
        "hobbits. Name fewer helpers."
    ),
    "ram_crew": "A ram takes 2 to 8 figures, not {count}. Name the others in **helpers**.",
    "one_at_a_time": "Only one figure can {move} at a time. Leave out the helpers.",
    "lakofka_only": "The simple rules have no {move}. Use `/door force`.",
    "simple_only": "Force is for the simple rules. Use `/door kick`, `/door bash` or `/door run`.",
}
_FILES = {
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
    "no_start": "The map has no entrance that leads to a door, so the party starts at the first.",
    "too_strong": "{door} has strength {strength}, above the usual {most} for level {level}.",
}
WORDING = _INPUT | _GAME | _FIGURES | _DOORS | _FILES
_BUTTONS = {"no_figure": (roster.MAKE_A_FIGURE,), "no_door_solo": (sight.NEXT_DOOR,)}
_QUOTED = 120


def _fact(name: str, value: object) -> object:
    if not isinstance(value, str):
        return value
    text = shortened(tidy(value), _QUOTED)
    return marks.figure(text) if name == "who" else marks.bold(text) if name == "door" else text


def sentence(refusal: Refusal) -> str:
    facts = {name: _fact(name, value) for name, value in refusal.facts.items()}
    place = "{table_place}, “{table_text}”: " if "table_place" in facts else ""
    return marks.say(place + WORDING[refusal.reason], **facts)


def explanation(refusal: Refusal) -> list[str]:
    found = refusal.facts.get("faults")
    faults: list[Fault] = found if isinstance(found, list) else []
    lines = [
        f"Row {row}, column {shortened(column, _QUOTED)}: {sentence(why)}"
        for row, column, why in faults
    ]
    if len(faults) >= MOST_FAULTS:
        lines.append("There may be more after these.")
    return [sentence(refusal), *lines]


def card(refusal: Refusal) -> PrivateCard:
    buttons: tuple[Button, ...] = _BUTTONS.get(refusal.reason, ())
    names = refusal.facts.get("names")
    if refusal.reason == "which_door" and isinstance(names, list):
        buttons = tuple(map(sight.look_button, names))
    return PrivateCard("", tuple(explanation(refusal)), tone="refused", buttons=buttons)


def trouble(cause: str) -> PrivateCard:
    return PrivateCard("That could not be done", (cause, "Tell whoever hosts me."), tone="refused")


APOLOGY = PrivateCard(
    "Sorry, something went wrong",
    (marks.say("That is a bug of mine, and I have logged it. `/log` shows what was saved."),),
    tone="refused",
)
