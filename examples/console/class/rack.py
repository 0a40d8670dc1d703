"""A rack with numbered places. A bike goes to the first free one."""


class Rack:
    def __init__(self, places: int) -> None:
        self.places: list[str | None] = [None] * places

    def park(self, bike: str) -> int | None:
        """The bike's place, from 1. None if the rack is full, or holds that bike already."""
        if bike in self.places or None not in self.places:
            return None
        place = self.places.index(None)
        self.places[place] = bike
        return place + 1

    def take(self, bike: str) -> bool:
        if bike not in self.places:
            return False
        self.places[self.places.index(bike)] = None
        return True

    def free_places(self) -> int:
        return self.places.count(None)

    def bikes(self) -> list[str]:
        return [bike for bike in self.places if bike is not None]
