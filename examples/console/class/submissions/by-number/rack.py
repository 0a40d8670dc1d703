class Rack:
    def __init__(self, places):
        self.free = set(range(1, places + 1))
        self.place_of = {}

    def park(self, bike):
        if self.free and bike not in self.place_of:
            self.place_of[bike] = min(self.free)
            self.free.remove(self.place_of[bike])
            return self.place_of[bike]

    def take(self, bike):
        if bike in self.place_of:
            self.free.add(self.place_of.pop(bike))
            return True
        return False

    def free_places(self):
        return len(self.free)

    def bikes(self):
        return sorted(self.place_of, key=self.place_of.get)
