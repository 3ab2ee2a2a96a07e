"""Moving, listening, searching and unlocking."""

from bot.cards.parts.card import Tone
from bot.rules.kinds.events import ToldKind

TOLD: dict[ToldKind, str] = {
    "asked": "{who} tries to unlock it: “{text}”. The referee will say if that works.",
    "unlocked": "It works: {door} {door:is|are} not locked or barred now. Try `/door open`.",
    "not_unlocked": "It does not work: {door} {door:is as it was|are as they were}.",
    "heard": "👂 {who} hears: {text}",
    "heard_nothing": "{who} listens, and hears nothing.",
    "searched": "It takes {number:turn} to cover {text}.",
    "found": "🔍 A secret door: {door}!",
    "found_nothing": "Nothing turns up.",
    "contents": "🕯️ Beyond it: {text}.",
    "swung_shut": "{door} {door:swings|swing} shut behind the party.",
    "moved_on": "The party moves about, but stays in {text}.",
    "entered": "The party enters **{text}**.",
    "entered_unnamed": "The party goes through.",
    "walled_up": "🧱 Where {door} stood, there is only wall.",
    "way_gone": "🧱 Where the {text} used to be, there is only wall.",
    "described": "{text}",
    "not_alone": "👁️ **The party is not alone.**",
    "occupants": "👁️ Here: **{text}**",
    "party_surprised": "The party is surprised.",
    "surprised_but": "The party is surprised, but not {who}.",
    "they_are_surprised": "They are surprised.",
    "reaction": "Reaction: **{text}**.",
    "note": "📜 {text}",
    "area_trap": "⚠️ **A trap!** {text}",
    "charted": "**{text}** is on the party's map.",
    "walked": "The party walks through {text}.",
    "opened_on_the_way": "The party opens {door}.",
    "walk_held": "The way through {door} is held, and the party stops there.",
    "walk_stopped": "The walk to **{text}** stops here for now.",
    "way_asked": "What lies that way is not ready yet. The referee has been asked.",
    "searched_contents": "It takes {number:turn} to go through what is here.",
    "found_hidden": "🔍 {who} finds something: {text}",
    "hidden_shown": "🔍 {text}",
    "found_keys": "🗝️ The party finds and takes: {text}.",
    "took": "🗝️ The party takes: {text}.",
    "keys_given": "🗝️ The party gains: {text}.",
    "keys_lost": "The party no longer has: {text}.",
    "alone_again": "Whoever was here has been dealt with.",
    "asked_plainly": "{who} tries to unlock it. The referee will say if that works.",
    "bar_lifted": "{who} lifts the bar.",
    "key_turned": "🗝️ {who} tries the keys, and it takes: {text}.",
    "nothing_fits": "{who} finds no bar to lift, and the party has no key that turns.",
    "pulled": "{who} pulls the lever, and something grinds in the walls.",
    "lever_opens": "The way through {door} opens.",
    "lever_shuts": "The way through {door} shuts.",
}
# Their text has a name on each line.
LISTS = ("walked", "found_keys", "took", "key_turned", "keys_given", "keys_lost")
TONES: dict[Tone, str] = {
    "opened": "unlocked found heard found_hidden found_keys took lever_opens",
    "firm": "not_unlocked nothing_fits walk_held",
    "danger": "not_alone occupants area_trap",
}
