"""Paints a plan: floors, then exits, then whatever is written on them."""

from collections import Counter
from math import dist

from PIL import Image, ImageDraw

from bot.maps import ink, labels, letters, symbols
from bot.maps.camera import Camera
from bot.maps.floors import paint_floors
from bot.maps.ink import Box, around
from bot.maps.letters import Badge
from bot.maps.plan import Plan, Spot
from bot.rules.model.geometry import beside
from bot.rules.model.map_view import MapView

_BADGE = 18  # a letter's radius in a picture of the usual size


class Drawing:
    def __init__(self, image: Image.Image, view: MapView, plan: Plan, camera: Camera) -> None:
        self.image, self.view, self.plan, self.camera = image, view, plan, camera
        near = camera.window.grown(camera.scale)
        seen = [spot for spot in plan.spots if around(camera.centre(spot.cell), 1).meets(near)]
        self.spots = sorted(seen, key=self._precedence)

    def _precedence(self, spot: Spot) -> tuple[bool, bool]:
        return spot.end.place == self.view.here, self.view.places[spot.end.place].entered

    def paint(self) -> None:
        paint_floors(self.image, self.view, self.plan, self.spots, self.camera)
        scale = self.camera.scale
        # A door is drawn once, though it has two ends.
        once = {(s.way, s.end.symbol, s.joined or s.cell): s for s in self.spots}.values()
        for spot in once:
            end, size = spot.end, int(max(scale, 12) if spot.end.letter else scale)
            if size >= 5 and end.symbol not in ("corridor", "landing"):
                symbol = symbols.exit_symbol(end.symbol, end.stance, end.marks, spot.wall, size)
                x, y = self.camera.centre(spot.cell)
                symbols.stamp(self.image, symbol, (x, y))
                if "trap" in end.marks:
                    trap = symbols.mark_symbol("trap", size * 3 // 4)
                    east, south = (0, -0.7) if spot.wall in ("east", "west") else (0.8, 0)
                    symbols.stamp(self.image, trap, (x + east * size, y + south * size))
        self._number_breaks()

    def _number_breaks(self) -> None:
        """Where no line joins the two ends of a way, each has the same number."""
        size, draw = int(self.camera.scale * 0.8), ImageDraw.Draw(self.image)
        for spot, number in self.breaks() if size >= 8 else ():
            centre = self.camera.centre(beside(spot.cell, spot.wall))
            draw.rounded_rectangle(around(centre, size * 0.62), size // 4, ink.INK, ink.PALE)
            font = ink.font(size if number < 10 else size * 3 // 4)
            draw.text(centre, str(number), ink.WHITE, font, "mm")

    def breaks(self) -> list[tuple[Spot, int]]:
        loose = [spot for spot in self.spots if not spot.joined]
        pairs = sorted(way for way, ends in Counter(s.way for s in loose).items() if ends == 2)
        numbers = {way: number for number, way in enumerate(pairs, 1)}
        return [(spot, numbers[spot.way]) for spot in loose if spot.way in numbers]

    def _label_boxes(self) -> dict[int, Box]:
        floors, window = self.plan.floors, self.camera.window
        boxes = {place: self.camera.box(labels.main_part(floors[place])) for place in floors}
        return {place: box for place, box in boxes.items() if box.meets(window)}

    def party_marker(self, zoom: float) -> Box | None:
        if (here := self.view.here) is None or here not in self.plan.floors:
            return None
        exits, place = {spot.cell for spot in self.spots}, self.view.places[here]
        centre = labels.standing(place, self.plan.floors[here], exits, self.camera)
        roomy = min(labels.main_part(self.plan.floors[here])[2:]) > 2
        return around(centre, max(12 * zoom, min(22, self.camera.scale * (0.75 if roomy else 0.5))))

    def badges(self, zoom: float) -> list[Badge]:
        camera, party = self.camera, self.party_marker(zoom)
        if party is None or self.view.here is None:
            return []
        boxes = [b for place, b in self._label_boxes().items() if not self.view.places[place].sheet]
        boxes += [around(camera.centre(beside(s.cell, s.wall)), 8) for s, _ in self.breaks()]
        spared = [camera.box(rect) for rect in self.plan.floors[self.view.here]]
        marked = (s for s in self.spots if s.end.symbol != "corridor" and not s.end.letter)
        spared += {camera.box((*spot.cell, 1, 1)): None for spot in marked}
        return letters.placed(self.spots, camera, round(_BADGE * zoom), [party], boxes + spared)

    def write_for_players(self, zoom: float, smallest: int) -> int:
        """Returns how many letters there was room for."""
        badges, party, scale = self.badges(zoom), self.party_marker(zoom), self.camera.scale
        covered = [badge.box for badge in badges]
        covered += [
            self.camera.box((*s.cell, 1, 1)) for s in self.spots if "stairs" in s.end.symbol
        ]
        for number, box in self._label_boxes().items():
            place, room = self.view.places[number], box.grown(-4).within(self.camera.window)
            if not place.sheet and room.width > 4 * scale and room.height > 2 * scale:
                room = room._replace(left=party.right) if party and party.meets(room) else room
                sizes = labels.sizes_from(min(28, scale * 1.2), min(smallest, scale * 0.8))
                labels.write_name(self.image, place.name, room, sizes, clip=True)
            elif place.sheet and not place.corridor and number != self.view.here:
                room = room.grown(-box.width * 0.08) if place.round else room
                if not any(map(room.grown(-scale / 4).meets, covered)):
                    sizes = labels.sizes_from(smallest + 4, smallest)
                    labels.write_name(self.image, place.name, room, sizes, clip=False)
        self._letter(badges, zoom)
        if party:
            symbols.stamp(self.image, symbols.mark_symbol("party", int(party.width)), party.centre)
        return len(badges)

    def _letter(self, badges: list[Badge], zoom: float) -> None:
        draw = ImageDraw.Draw(self.image)
        for badge in badges:
            (x, y), (far_x, far_y) = badge.exit, badge.centre
            share = self.camera.scale * 0.45 / dist(badge.exit, badge.centre)
            line = x + (far_x - x) * share, y + (far_y - y) * share, far_x, far_y
            draw.line(line, ink.INK, round(8 * zoom))
            draw.line(line, ink.AMBER, round(4 * zoom))
        for badge in badges:
            symbol = symbols.badge(badge.letter, badge.wall, round(_BADGE * zoom))
            symbols.stamp(self.image, symbol, badge.centre)

    def write_for_referee(self) -> None:
        for number, box in self._label_boxes().items():
            place, party = self.view.places[number], number == self.view.here
            if party or min(box.width, box.height) >= 6:
                labels.write_for_referee(self.image, place, box, self.camera.scale, party=party)
