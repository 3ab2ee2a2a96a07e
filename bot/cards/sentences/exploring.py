"""Moving, listening, searching and unlocking."""

from bot.cards.parts.card import Tone

TOLD = {
    "asked": "{who} tries to unlock it: “{text}”. The referee will say if that works.",
    "unlocked": "It works: no lock or bar holds {door} now. Try `/door open`.",
    "not_unlocked": "It does not work, and nothing changes at {door}.",
    "heard": "👂 {who} hears: {text}",
    "heard_nothing": "{who} listens, and hears nothing.",
    "searched": "It takes {number:turn} to cover {text}.",
    "found": "🔍 A secret door: {door}!",
    "found_nothing": "Nothing turns up.",
    "contents": "🕯️ Beyond it: {text}.",
    "swung_shut": "{door} swung shut behind the party.",
    "moved_on": "The party moves about, but stays in {text}.",
    "entered": "The party enters **{text}**.",
    "entered_unnamed": "The party goes through.",
}
TONES: dict[Tone, str] = {"opened": "unlocked found heard", "firm": "not_unlocked"}
