def mean_temperature(readings):
    total = 0
    for reading in readings:
        total += reading
    return total / len(readings)


def longest_dry_spell(rainfall):
    longest = 0
    spell = 0
    for rain in rainfall:
        if rain == 0:
            spell += 1
        else:
            longest = max(longest, spell)
            spell = 0
    return longest


def wind_word(speed):
    for limit, word in (2, "calm"), (50, "breeze"), (89, "gale"):
        if speed < limit:
            return word
    return "storm"


def minutes_after_midnight(time):
    return int(time[:2]) * 60 + int(time[3:])
