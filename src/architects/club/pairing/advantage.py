"""How much a seat or a wonder helps: its win rate over a fair share, less one. From docs/what-wins.md."""

# Win rates in percent, by the number of players.
_SEATS = {
    2: (56.5, 43.5),
    3: (38.5, 33.4, 28.1),
    4: (30.6, 25.6, 24.4, 19.5),
    5: (24.2, 20.4, 20.2, 19.1, 16.1),
    6: (22.4, 17.1, 16.9, 15.6, 15.8, 12.2),
    7: (19.0, 15.9, 14.4, 13.9, 12.8, 13.3, 10.7),
}
_WONDERS = {
    "alexandria": {2: 51.6, 3: 35.8, 4: 29.0, 5: 24.2, 6: 22.5, 7: 20.4},
    "babylon": {2: 54.4, 3: 35.6, 4: 26.6, 5: 21.7, 6: 18.1, 7: 14.9},
    "ephesus": {2: 46.5, 3: 29.9, 4: 21.5, 5: 15.9, 6: 10.4, 7: 7.8},
    "giza": {2: 45.0, 3: 29.7, 4: 21.1, 5: 17.7, 6: 15.8, 7: 12.8},
    "halicarnassus": {2: 58.1, 3: 37.5, 4: 27.4, 5: 20.8, 6: 17.8, 7: 14.9},
    "olympia": {2: 44.7, 3: 30.7, 4: 24.3, 5: 19.1, 6: 14.9, 7: 12.7},
    "rhodes": {2: 49.7, 3: 34.1, 4: 25.1, 5: 20.5, 6: 17.1, 7: 16.5},
}
WONDERS = tuple(_WONDERS)


def seat_advantage(seat: int, players: int) -> float:
    return _SEATS[players][seat] * players / 100 - 1


def wonder_advantage(wonder: str, players: int) -> float:
    return _WONDERS[wonder][players] * players / 100 - 1
