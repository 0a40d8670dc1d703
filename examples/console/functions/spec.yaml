name: weather
title: Weather records
solution: weather.py
functions:
  mean_temperature: [{list: {int: -30..45}, length: 1..10}]
  longest_dry_spell: [{list: {int: 0..2}, length: 0..20, repeats: true}]
  wind_word: [{int: 0..120}]
  minutes_after_midnight: [{pattern: "([01][0-9]|2[0-3]):[0-5][0-9]"}]
