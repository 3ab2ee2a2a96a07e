"""The referee looks at areas."""

from bot.cards import referee_areas
from bot.game.core import area_lookup, commit
from bot.game.core.request import Reply
from bot.game.core.session import Table, use_case
from data.areas import Filter

PAGE = 20


@use_case(referee=True, long=True)
def list_all(table: Table, level: int = 0, page: int = 1) -> Reply:
    game = table.game
    levels = area_lookup.stored_levels(game, level) if level else ()
    wanted = Filter(game.solo, levels, usual_level=game.settings.level)
    pages = max(1, -(-table.places.count(wanted) // PAGE))
    page = min(page, pages)
    found = table.places.matching(wanted, PAGE, (page - 1) * PAGE)
    return commit.answer(table, referee_areas.area_list(found, game, level, page, pages))
