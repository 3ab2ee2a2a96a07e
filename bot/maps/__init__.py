"""Pictures of a level, each a pure function of a `MapView`."""

from bot.maps.ink import Picture
from bot.maps.pages import NEARBY_BOXES, REACH
from bot.maps.pictures import for_referee, surroundings, whole_level

__all__ = ["NEARBY_BOXES", "REACH", "Picture", "for_referee", "surroundings", "whole_level"]
