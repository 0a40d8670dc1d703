name: bike-rack
title: A bike rack
solution: rack.py
classes:
  Rack:
    new: [{int: 1..3}]
    calls:
      park: [{one_of: [red, blue, green, grey]}]
      take: [{one_of: [red, blue, green, grey]}]
      free_places: []
      bikes: []
