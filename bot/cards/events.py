"""Public events, in the game's own voice."""

from collections.abc import Sequence
from itertools import groupby

from bot.cards.parts.card import Button, PublicCard, Tone
from bot.cards.parts.marks import bold, counted, figures, say
from bot.rules.model.events import Outcome, Public, Struck, Told

TOLD = {
    "opened": "It opens.",
    "will_not_open": "It will not open.",
    "was_not_held": "Nothing was holding it: it swings wide.",
    "knocked_open": "Every fastening lets go, and it opens.",
    "found_shut": "The spike has slipped, and the way through {door} is shut.",
    "closed": "{who} shuts it.",
    "spiked_open": "{who} hammers in a spike to hold it open.",
    "spiked_shut": "{who} hammers in a spike to hold it shut.",
    "barricaded": "After a turn's work, it is barricaded.",
    "braced": "It is braced.",
    "cleared": "{who} clears away what the party had put against it.",
    "force_done": "{who} forces it open!",
    "force_failed": "{who} strains, and it holds.",
    "bend_done": "{who} bends the bars apart!",
    "bend_failed": "{who} strains, and the bars stay straight.",
    "lift_done": "{who} heaves it up!",
    "lift_failed": "{who} strains, and it stays down.",
    "tool_idle": "Under this game's rules, a tool adds nothing to that.",
    "chopped": "🔸 Chips fly.",
    "chopped_through": "💥 It falls to kindling!",
    "axe_finds_magic": "✨ The edge barely bites. There is magic in this door.",
    "axe_breaks": "The axe breaks in {who}'s hands!",
    "axe_flies": "The axe flies from {who}'s grip!",
    "axe_fetched": "{who} first spends a round fetching the axe.",
    "axe_replaced": "{who} takes up another axe.",
    "axe_rebounds": "🩸 The axe rebounds, and {who} takes {number} damage.",
    "axe_hits": "🩸 It strikes {who} for {number} damage.",
    "hurt_running": "🩸 {who} hits it badly, and takes {number} damage.",
    "hurt_bracing": "🩸 {who} is flung back, and takes {number} damage.",
    "spent": "💤 {who} is spent, and must rest {number:turn}.",
    "hinge_work": "{who} works quietly at the hinges for {number:turn}.",
    "hinges_held": "✨ The pins come out, and still it stands. A spell holds it.",
    "hinges_off": "The door comes off.",
    "hold-portal": "✨ {who} casts Hold Portal on it.",
    "wizard-lock": "✨ {who} casts Wizard Lock on it.",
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
    "rested": "The party rests for {number:turn}.",
    "time_passed": "Time passes: {number:turn}.",
    "monster_firm": "Something slams into {door}. The door holds.",
    "monster_cracked": "Something slams into {door}. The door cracks, but holds.",
    "monster_opened": "Something slams into {door}, and the door flies open!",
    "monster_burst": "Something slams into {door}, and the door bursts apart!",
    "monster_strained": "Something strains at {door}, and does not get through.",
    "monster_lifted": "Something takes hold of {door}, and heaves the way open!",
    "monster_bent": "Something takes hold of {door}, and bends the bars apart!",
    "monster_unseen": "Something heavy slams against something, out of sight.",
    "paused": "⏸️ **Something is coming.** Play waits for the referee, who has `/referee inbox`.",
}
_TONES: dict[Tone, str] = {
    "burst": "chopped_through hinges_off bend_done monster_burst monster_bent",
    "opened": "opened was_not_held knocked_open force_done lift_done unlocked found heard",
    "cracked": "chopped axe_finds_magic",
    "firm": "will_not_open force_failed bend_failed lift_failed hinges_held not_unlocked",
    "danger": "axe_breaks axe_flies axe_rebounds hurt_running paused monster_firm monster_cracked"
    " monster_opened monster_unseen monster_strained monster_lifted",
}
_TONE_OF = {kind: tone for tone, kinds in _TONES.items() for kind in kinds.split()}
_LOUDEST_FIRST: tuple[Tone, ...] = ("burst", "opened", "danger", "cracked", "firm", "plain")

# What one figure does, and what several do. The other acts name the figure in their events.
_DOING = {
    "kick": ("kicks", "kick together"),
    "bash": ("throws a shoulder at it", "throw their shoulders at it"),
    "run": ("runs at it", "run at it"),
    "ram": ("swings the ram", "swing the ram"),
    "lift": ("takes hold and heaves", "take hold and heave"),
    "chop": ("swings the axe", "swing their axes"),
    "knock": ("casts Knock", "cast Knock"),
    "open": ("tries it", "try it"),
    "barricade": ("piles things against it", "pile things against it"),
    "brace": ("leans on it", "lean on it"),
    "search": ("searches", "search"),
}
_IN_ONE_BREATH = ("open", "barricade", "brace", "search")
_VERDICTS: dict[Outcome, tuple[str, str, str]] = {
    "firm": ("▫️", "firm", "It stands firm."),
    "cracked": ("🔸", "cracks", "It cracks, but holds."),
    "opened": ("✅", "opens", "It flies open!"),
    "burst": ("💥", "bursts", "It bursts apart!"),
}
_GENTLER = {
    ("lift", "firm"): "It stays down.",
    ("lift", "opened"): "Up it goes!",
    ("knock", "firm"): "Nothing stirs.",
    ("knock", "opened"): "It swings open!",
    ("knock", "burst"): "It shatters!",
}


def _text(event: Told) -> str:
    match event.kind:
        case "contents":
            return event.text.rstrip(".")
        case "searched":
            return counted(int(event.text), "square")
        case "moved_on":
            return bold(event.text) if event.text else "the same area"
    return event.text


def _told(event: Told) -> str:
    return say(
        TOLD[event.kind],
        who=figures(event.who),
        door=bold(event.door),
        number=event.number,
        text=_text(event),
    )


def _sum(event: Struck) -> str:
    effort = event.effort
    icon, word, _ = _VERDICTS[event.outcome]
    parts = [icon, str(effort.base)]
    if effort.bonus:
        parts.append(f"{'+' if effort.bonus > 0 else '−'} {abs(effort.bonus)}")
    dice = f"{effort.dice if effort.dice > 1 else ''}d{effort.sides}"
    parts.append(f"{'+' if effort.rolled > 0 else '−'} {dice} ({abs(effort.rolled)})")
    if effort.fatigue:
        parts.append(f"− {effort.fatigue} tired")
    return f"{' '.join(parts)} = {bold(effort.total)}, {word}"


def lines(events: Sequence[Public]) -> tuple[str, ...]:
    """A line for each event, with repeats counted and a pause last."""
    ordered = sorted(events, key=lambda each: isinstance(each, Told) and each.kind == "paused")
    out: list[str] = []
    for event, run in groupby(ordered):
        times = len(list(run))
        if isinstance(event, Struck):
            out += [_sum(event)] * times
        else:
            out.append(_told(event) + (f" (×{times})" if times > 1 else ""))
    return tuple(out)


def tone(events: Sequence[Public]) -> Tone:
    tones: set[Tone] = {"plain"}
    for each in events:
        tones.add(each.outcome if isinstance(each, Struck) else _TONE_OF.get(each.kind, "plain"))
    return min(tones, key=_LOUDEST_FIRST.index)


def _opening(act: str, crew: Sequence[str], events: Sequence[Public]) -> tuple[str, ...]:
    blows = [each for each in events if isinstance(each, Struck)]
    named = {name for each in events if isinstance(each, Told) for name in each.who}
    if act not in _DOING:
        return () if named >= set(crew) else (f"{figures(crew)} set to it.",)
    doing = f"{figures(crew)} {_DOING[act][len(crew) > 1]}"
    if not blows:
        return (f"{doing}.",)
    outcome = blows[-1].outcome
    if outcome == "firm" and any(each.outcome == "cracked" for each in blows):
        outcome = "cracked"
    times = f", {len(blows)} times" if len(blows) > 1 else ""
    return (f"{doing}{times}. {_GENTLER.get((act, outcome), _VERDICTS[outcome][2])}",)


def card(
    act: str,
    subject: str,
    events: Sequence[Public],
    crew: Sequence[str] = (),
    notes: Sequence[str] = (),
    buttons: tuple[Button, ...] = (),
) -> PublicCard:
    title = " · ".join(filter(None, [act.replace("-", " ").capitalize(), subject]))
    told = (*_opening(act, crew, events), *lines(events))
    if act in _IN_ONE_BREATH:
        told = (" ".join(told[:2]), *told[2:])
    return PublicCard(title, told, tuple(notes), tone(events), buttons)
