"""Finds lines between boxes that pass through none, and that meet only to cross."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

from bot.maps.layout.plan import Spot
from bot.rules.model.geometry import OPPOSITE, STEP, Cell, Rect, Wall, beside, cells_of

_BEND, _CROSSING = 2, 4  # what each is worth in squares
_STEPS = 1200  # for one line

State = tuple[Cell, Wall]


class Router:
    def __init__(self, steps: int) -> None:
        self.steps = steps  # that are left; once they run out only straight lines are found
        self.blocked: set[Cell] = set()
        self.kept: set[Cell] = set()
        self.crossable: dict[Cell, tuple[Wall, Wall]] = {}

    def start(self, floors: Iterable[Sequence[Rect]], spots: Iterable[Spot]) -> None:
        """Lines keep a square away from each box, and off the square before each exit."""
        grown = [(x - 1, y - 1, w + 2, h + 2) for floor in floors for x, y, w, h in floor]
        self.blocked, self.crossable = set(cells_of(grown)), {}
        self.kept = {beside(spot.cell, spot.wall) for spot in spots}

    def between(self, one: Spot, other: Spot) -> list[Cell] | None:
        states = self._search(one, other)
        if states is None:
            return None
        onward = [wall for _, wall in states[1:]] + [OPPOSITE[other.wall]]
        for (cell, wall), then in zip(states, onward, strict=True):
            if wall == then and cell not in self.crossable:
                self.crossable[cell] = wall, OPPOSITE[wall]
            else:
                self.blocked.add(cell)
        return [one.cell, *(cell for cell, _ in states), other.cell]

    def _search(self, one: Spot, other: Spot) -> list[State] | None:
        goal, first = beside(other.cell, other.wall), (beside(one.cell, one.wall), one.wall)
        came: dict[State, State | None] = {}
        heap: list[tuple[int, int, State, State]] = [(0, 0, first, first)]
        for _ in range(min(_STEPS, max(self.steps, 12))):
            if not heap:
                break
            self.steps -= 1
            _, gain, state, before = heappop(heap)
            if state in came:
                continue
            came[state] = None if state == first else before
            cell, heading = state
            if cell == goal:
                states = [state]
                while earlier := came[states[-1]]:
                    states.append(earlier)
                return states[::-1]
            for wall in (heading,) if cell in self.crossable else STEP:
                ahead = beside(cell, wall)
                if wall == OPPOSITE[heading] or ahead in self.blocked:
                    continue
                if wall in self.crossable.get(ahead, ()) or (ahead in self.kept and ahead != goal):
                    continue
                cost = 1 - gain + _BEND * (wall != heading) + _CROSSING * (ahead in self.crossable)
                rest = abs(goal[0] - ahead[0]) + abs(goal[1] - ahead[1])
                heappush(heap, (cost + rest * 3 // 2, -cost, (ahead, wall), state))
        return None
