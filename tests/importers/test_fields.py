"""A key's columns follow from the declared fields."""

import csv
import io

from bot.importers import detect, door_key
from bot.importers.tables import csv_file, records, text_table
from bot.rules.model import door_fields
from bot.rules.model.areas import Area
from bot.rules.model.declared import declared


def test_a_door_with_keys_levers_and_numbers_is_read_and_written_back():
    text = (
        "Door,Key,Lever,One-way,Stays open,Trap,Trap state,Lock DC,HP,Lock quality\n"
        "Oak,brass key; iron key,12.0,Far,stays open,Darts,Sprung,15,-,−20"
    )
    key = detect.read_text(text)
    assert key.rows == [
        {"name": "Oak", "key": "brass key; iron key", "lever": "12", "one_way": "far"}
        | {"stays_open": True, "trap": "Darts", "trap_state": "sprung"}
        | {"dc_lock": 15, "lock_quality": -20}
    ]
    data = door_key.write(key.doors())
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (row["dc_lock"], row["hit_points"], row["lock_quality"]) == ("15", "", "-20")
    assert detect.read(data).doors() == key.doors()


def test_no_heading_means_two_door_fields():
    words = [word for each in door_fields.DOOR.values() for word in each.about.headings.split()]
    words += [name.replace("_", "") for name in door_fields.DOOR]
    assert len(words) == len(set(words))


def test_a_table_can_be_read_against_other_fields():
    areas = records.schema_of(declared(Area), "occupants", lambda count: None)
    table = csv_file.read(text_table.lines_of("Room;Lvl;Occupants\nCrypt;2.0;Ghouls"), areas.score)
    assert areas.claims(table) and not door_key.DOORS.claims(table)
    assert records.read([table], areas).records == [
        {"name": "Crypt", "level": 2, "occupants": "Ghouls"}
    ]
