"""Where the home page keeps each destination, and the two taps that lead there."""

MENUS = {
    "games": ("tables", "quick", "setup", "family", "together", "slow", "join", "opponents", "deal"),
    "learn": ("guide", "rules", "teach", "puzzles", "challenges", "analysis", "record"),
    "clubs": ("my_club", "club", "score", "enter"),
    "me": ("my_page", "my_games", "account", "settings", "computer"),
}


def from_menu(page, destination):
    (entry,) = (entry for entry, rows in MENUS.items() if destination in rows)
    page.locator(f"[data-entry={entry}]").click()
    page.locator(f"[data-sheet=menu-{entry}] [data-key={destination}]").click()
    page.locator(f"[data-sheet=menu-{entry}]").wait_for(state="detached")
