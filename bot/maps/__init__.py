"""Pictures of a level, each a pure function of a `MapView`."""

from bot.maps.ink import Picture
from bot.maps.pictures import for_referee, surroundings, whole_level

__all__ = ["Picture", "for_referee", "surroundings", "whole_level"]
