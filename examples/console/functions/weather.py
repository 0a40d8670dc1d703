"""Functions on a weather station's records."""


def mean_temperature(readings: list[int]) -> float:
    return sum(readings) / len(readings)


def longest_dry_spell(rainfall: list[int]) -> int:
    """The most days in a row without rain."""
    longest = spell = 0
    for rain in rainfall:
        spell = spell + 1 if rain == 0 else 0
        longest = max(longest, spell)
    return longest


def wind_word(speed: int) -> str:
    if speed < 2:
        return "calm"
    return "breeze" if speed < 50 else "gale" if speed < 89 else "storm"


def minutes_after_midnight(time: str) -> int:
    hours, minutes = time.split(":")
    return 60 * int(hours) + int(minutes)
