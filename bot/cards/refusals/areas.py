"""Refusals about the referee's areas and passages."""

WORDING = {
    "unknown_area_or_ref": "No area has the name or ref “{typed}”. See `/area list`.",
    "area_misspelt": "No area has the name or ref “{typed}”. Did you mean {names:or}?",
    "area_gone": "{name} has been renamed or removed since that card. See `/area list`.",
    "ambiguous_ref": "“{typed}” could mean {names:or}. Give its name, or add its level.",
    "ambiguous_door": "“{typed}” could mean {names:or}. Give its name, or add its wall.",
    "ref_on_several_levels": "Several areas have the ref “{typed}”. Add a level, as `level 2`.",
    "party_in_no_area": "The party is in no area. Name one with **area**, or use `/referee scene`.",
}
