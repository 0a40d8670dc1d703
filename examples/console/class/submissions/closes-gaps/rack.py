class Rack:
    def __init__(self, places):
        self.size = places
        self.parked = []

    def park(self, bike):
        if bike in self.parked or len(self.parked) == self.size:
            return None
        self.parked.append(bike)
        return len(self.parked)

    def take(self, bike):
        if bike in self.parked:
            self.parked.remove(bike)
            return True
        return False

    def free_places(self):
        return self.size - len(self.parked)

    def bikes(self):
        return list(self.parked)
