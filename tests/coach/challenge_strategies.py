"""For each challenge, a strategy that follows its line of teaching.

A strategy is a list of wishes. The first wish that names any legal moves decides, and `FALLBACK` plays where
none does. Like a person, a wish sees only the player's view.
"""

from architects import make_bot
from architects.coach.challenges.measures import PLAYER, RESOURCES
from architects.game import names

FALLBACK = "hard"
GREEN, BLUE, RED = (names.COLOURS[colour] for colour in ("green", "blue", "red"))
EXTRA_PICKS = ("science", "architecture", "jewellery", "urbanism", "crafts")


def says(*texts):
    """The first of these moves that is legal."""
    return lambda view: [move for text in texts for move in view.legal_moves() if str(move) == text]


def card(*cards):
    return lambda view: [move for each in cards for move in view.legal_moves() if view.card_for(move) == each]


def token(*tokens):
    return says(*(f"token {each}" for each in tokens))


def when(condition, wish):
    return lambda view: wish(view) if condition(view) else []


def own(view):
    return view.players[PLAYER]


def lead(view):
    return own(view).score["total"] - max(player.score["total"] for player in view.players[1:])


def short_of(stage, cards):
    """How many cards a hand lacks for a stage."""
    greys = [cards.get(each, 0) for each in names.COLOURS["grey"]]
    useful = max(greys) if stage.endswith("same") else sum(count > 0 for count in greys)
    return int(stage[0]) - useful - cards.get("gold", 0)


def gap(view, *gained):
    cards = own(view).cards | {each: own(view).cards.get(each, 0) + 1 for each in gained}
    return min((short_of(stage, cards) for stage in own(view).open), default=9)


def builds(view, gained):
    return gained in RESOURCES and gap(view, gained) <= 0


def trades(view, gained):
    held = [each for each in GREEN if each in own(view).cards]
    return gained in GREEN and (gained in held or len(held) == 2)


def taking(test):
    """The moves whose card is known and passes the test."""
    return lambda view: [m for m in view.legal_moves() if (seen := view.card_for(m)) and test(view, seen)]


def nearer(view, gained):
    return gained in RESOURCES and gap(view, gained) < gap(view)


def avoiding(test):
    """If some card on offer passes the test, the fallback's choice if it does not, or else any other move."""

    def wish(view):
        bad = taking(test)(view)
        rest = [move for move in view.legal_moves() if move not in bad]
        best = make_bot(FALLBACK).choose(view)
        return [best] if best in rest else sorted(rest, key=lambda move: move.deck != "central")

    return wish


def power_is_next(view):
    powered = ("2-same", "3-same", "3-different") if own(view).wonder == "ephesus" else ("2-same", "3-same")
    return any(stage in powered for stage in own(view).open)


def far_deck(view):
    far = [move for move in view.legal_moves() if move.deck in names.WONDERS]
    worth = {"gold": 0, **dict.fromkeys(GREEN, 2), "blue-3": 3}
    return sorted(far, key=lambda m: 1 if nearer(view, view.card_for(m)) else worth.get(view.card_for(m), 4))


def richer_deck(view):
    """Halicarnassus looks through the deck in which more of the cards can be spent at once."""

    def useful(move):
        deck = view.decks[getattr(own(view), f"{move.deck}_deck")]
        pays = [each for each in names.CARDS if builds(view, each) or trades(view, each)]
        return (deck.top in pays) + sum(deck.unseen.get(each, 0) for each in pays) / deck.size

    return sorted((move for move in view.legal_moves() if move.kind == "browse"), key=useful, reverse=True)


def beside(view):
    """A face-up card that builds, which leaves the central card for Ephesus's power."""
    return [move for move in taking(builds)(view) if move.deck != "central"]


def tops(view):
    return [view.decks[deck].top for deck in (own(view).left_deck, own(view).right_deck)]


def is_ahead_in_shields(view):
    return any(own(view).shields + 1 > player.shields for player in view.players[1:])


def has_green(view):
    return any(each in own(view).cards for each in GREEN)


def sees_resource(view):
    return view.decks["central"].top in RESOURCES


def is_new_kind(view, gained):
    return gained in names.COLOURS["grey"] and gained not in own(view).cards


def keeps_most_kinds(view):
    """The payment that leaves gold and the most kinds of resource in hand."""
    paying = [move for move in view.legal_moves() if move.kind == "build"]
    return sorted(paying, key=lambda move: (not move.stage.endswith("same"), move.paid.count("gold")))


def on_keep(wish):
    return when(lambda view: view.asked == "keep", wish)


SEEK_THE_CAT = when(lambda view: view.cat != PLAYER, card("blue-cat"))
SPEND_THE_KEPT = [richer_deck, keeps_most_kinds, on_keep(taking(builds)), on_keep(taking(trades))]
STRATEGIES = {
    "alexandria-1": [taking(builds)],
    "alexandria-2": [card("gold"), taking(builds)],
    "alexandria-3": [far_deck],
    "babylon-1": [taking(builds), token("engineering")],
    "babylon-2": [token("science"), taking(trades), card(*GREEN)],
    "babylon-3": [token("education", "culture", "decor"), taking(trades)],
    "ephesus-1": [card("gold"), says("build 3-same wood+wood+gold")],
    "ephesus-2": [
        SEEK_THE_CAT,
        when(lambda view: PLAYER in view.seen_by, beside),
        avoiding(lambda view, it: builds(view, it) and power_is_next(view) and len(own(view).built) < 3),
    ],
    "ephesus-3": [
        SEEK_THE_CAT,
        when(sees_resource, beside),
        avoiding(lambda view, it: builds(view, it) and power_is_next(view) and not sees_resource(view)),
    ],
    "giza-1": [
        when(lambda view: lead(view) + 8 >= 0, taking(builds)),
        card("blue-3", "blue-cat"),
        avoiding(builds),
    ],
    "giza-2": [token(*EXTRA_PICKS), taking(builds), card("gold"), taking(nearer)],
    "giza-3": [avoiding(lambda view, it: it in RED)],
    "halicarnassus-1": [taking(builds), richer_deck],
    "halicarnassus-2": [
        *SPEND_THE_KEPT,
        when(lambda view: power_is_next(view) and not has_green(view), card(*GREEN)),
    ],
    "halicarnassus-3": [*SPEND_THE_KEPT, when(power_is_next, taking(is_new_kind))],
    "olympia-1": [card("gold"), says("build 3-same clay+clay+gold")],
    "olympia-3": [
        when(lambda view: any(top in BLUE for top in tops(view)), taking(builds)),
        avoiding(lambda view, it: power_is_next(view) and (it in BLUE or builds(view, it))),
    ],
    "olympia-2": [
        token("architecture", *EXTRA_PICKS),
        taking(trades),
        when(lambda view: len(own(view).built) < 3, card(*GREEN)),
    ],
    "rhodes-1": [
        when(lambda view: view.asked == "pick", taking(builds)),
        keeps_most_kinds,
        card("shield-1-horn"),
    ],
    "rhodes-2": [card("shield"), when(is_ahead_in_shields, card("shield-2-horns", "shield-1-horn"))],
    "rhodes-3": [token("tactics"), when(lambda view: len(own(view).built) < 3, card("shield"))],
}


class Taught:
    def __init__(self, challenge):
        self._wishes = STRATEGIES[challenge.id]

    def choose(self, view):
        wished = (move for wish in self._wishes for move in wish(view))
        return next(wished, None) or make_bot(FALLBACK).choose(view)


def play_out(challenge, player, seed):
    """The finished game. `player` is a bot's name, or "taught" for the challenge's own strategy."""
    game = challenge.start(seed)
    hero = Taught(challenge) if player == "taught" else make_bot(player, seed)
    seats = [hero, *(make_bot(bot, seed + 1) for bot in challenge.bots)]
    while not game.is_over:
        game.play(seats[game.to_move].choose(game.view(game.to_move)))
    return game


def successes(challenge, player, seeds):
    return sum(challenge.progress(play_out(challenge, player, seed))["status"] == "met" for seed in seeds)
