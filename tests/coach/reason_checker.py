"""Holds a reason's sentence against the game, by playing both moves out step by step.

Its checks share only the rules with the coach: they read the sentence's figures, and have their own search.
"""

import random
from collections import Counter
from fractions import Fraction
from functools import cached_property
from itertools import combinations, repeat
from math import comb
from zlib import crc32

import numpy as np

from architects import Game
from architects.bots.win_chances import position_chances
from architects.coach.hints.goals import LOSE, PICK_CARDS, SHORT, defeat_by, gains
from architects.coach.hints.reasons import explain
from architects.coach.hints.threats import THREATS
from architects.game import names
from architects.game.internal import action_of, states_of
from architects.game.move import MOVES
from architects.game.wording import card_phrase, card_phrases, describe_move
from architects.locales import LANGUAGES
from architects.rules.actions import ACTIONS, KEEP, PASS, TAKE_LEFT, TAKE_RIGHT
from architects.rules.battle import shields
from architects.rules.chance import list_odds
from architects.rules.components import STAGE_EFFECT
from architects.rules.holdings import open_stages
from architects.rules.moves import list_moves
from architects.rules.scoring import score, winners
from architects.rules.state import CENTRAL, STATE, Phase
from architects.rules.steps import step


def plain(layout):
    """The same bytes without `np.record`, whose fields are slow to read."""
    if layout.subdtype:
        return np.dtype((plain(layout.base), layout.shape))
    return np.dtype([(name, plain(layout[name])) for name in layout.names]) if layout.names else layout


FIELDS, PLAYER = plain(STATE), plain(STATE["players"].base)
PHASE_AT, SEAT_AT, USED_AT, PLAYERS_AT = (
    STATE.fields[name][1] for name in ("phase", "seat", "used", "players")
)
SCRATCH = np.zeros(ACTIONS, np.int16)
PICK_TOKENS = [
    names.TOKENS.index(each)
    for each in ("urbanism", "crafts", "jewellery", "science", "propaganda", "architecture")
]
EFFECTS = set(names.WONDERS) - {"giza"}
KINDS = {
    *(f"gain.{goal.name}" for goal in [*gains(0), PICK_CARDS]),
    *(f"harm.{goal.name}" for goal in (LOSE, SHORT, defeat_by(0))),
    *(f"threat.{name}" for name in ("win", *THREATS)),
    *("keeps", "won", "lost", "token", "as_good", "judgement"),
}
OVER, NEW_TURN = int(Phase.OVER), int(Phase.NEW_TURN)
MOST_STATES, MOST_RIVALS_STEPS = 3000, 20_000


class TooManyStatesError(Exception):
    """A risk is exact or nothing, and this plain search cannot go as far as the coach's compiled one."""


class Step:
    """A state in a turn, and what can follow it. Chance is sampled where it branches beyond `breadth`."""

    steps_left = repeat(True)  # For the turn that starts here.

    def __init__(self, memory, start=None, used=frozenset(), breadth=1):
        self.memory, self.start, self.breadth = memory, start or self, breadth
        self.phase = memory[PHASE_AT]
        self.used = used | {each for each in PICK_TOKENS if memory[USED_AT + each]}
        self.is_chance, self.is_end = self.phase > OVER, self.phase in (NEW_TURN, OVER)
        self._next = {}

    @property
    def game(self):
        return np.frombuffer(self.memory, FIELDS)[0]

    @property
    def state(self):
        """For the rules' functions."""
        return np.frombuffer(self.memory, STATE)[0]

    def copy(self):
        return Step(self.memory.copy(), breadth=self.breadth)

    def then(self, action):
        if action not in self._next:
            if not next(self.start.steps_left, False):
                raise TooManyStatesError
            memory = self.memory.copy()
            step(np.frombuffer(memory, STATE)[0], action)
            breadth = self.breadth // len(self.ways) if self.is_chance else self.breadth
            self._next[action] = Step(memory, self.start, self.used, breadth)
        return self._next[action]

    @cached_property
    def ways(self):
        """Each outcome of a chance step, and how many cards or tokens give it."""
        list_odds(self.state, SCRATCH)
        return {outcome: ways for outcome, ways in enumerate(SCRATCH[: len(names.CARDS)].tolist()) if ways}

    @cached_property
    def actions(self):
        if not self.is_chance:
            return sorted(SCRATCH[: list_moves(self.state, SCRATCH)].tolist(), key=lambda move: move != PASS)
        outcomes, first = list(self.ways), crc32(self.memory) % len(self.ways)
        return (outcomes[first:] + outcomes[:first])[: max(1, self.breadth)]

    def can_force(self, holds):
        if self.is_end:
            return holds(self)
        return (all if self.is_chance else any)(self.then(each).can_force(holds) for each in self.actions)

    def ends(self):
        if self.is_end:
            yield self
        else:
            for action in self.actions:
                yield from self.then(action).ends()

    def player(self, seat):
        return np.frombuffer(self.memory, PLAYER, seat + 1, PLAYERS_AT)[seat]

    def cards(self, seat, *fields):
        return sum(self.player(seat)[field] for field in fields).tolist()

    def lacks(self, seat):
        """For each open stage, the resources missing."""
        player, (*greys, gold) = self.player(seat), self.cards(seat, "cards")[:6]
        economy, engineering = (
            player["tokens"][names.TOKENS.index(each)] for each in ("economy", "engineering")
        )
        held = {"same": max(greys), "different": sum(map(bool, greys))}
        costs = {
            stage: names.STAGES[stage].split("-")
            for stage in names.bits(open_stages(self.state["players"][seat]))
        }
        wild = gold + bool(gold and economy)
        return {
            stage: max(0, int(cost) - wild - (sum(greys) if engineering else held[sort]))
            for stage, (cost, sort) in costs.items()
        }


def keeping(line, card):
    """Halicarnassus finds this card, and keeps it."""
    while line.phase == Phase.LEAF:
        line = line.then(card if card in line.ways else next(iter(line.ways)))
    return line.then(KEEP + card)


def figure(goal, end, rival):
    """What a turn came to for the seat that played it."""
    start, seat = end.start, end.start.memory[SEAT_AT]
    was, now = start.player(seat), end.player(seat)
    built = int(now["built"]).bit_count() - int(was["built"]).bit_count()

    def taken(first, last):
        after, before = (sum(each.cards(seat, "cards", "discards")[first:last]) for each in (end, start))
        return after - before

    def victories(of):
        return end.player(of)["victories"] - start.player(of)["victories"]

    return {
        "win": lambda: end.phase == OVER and winners(end.state) >> seat & 1,
        "lose": lambda: end.phase == OVER and not winners(end.state) >> seat & 1,
        "build": lambda: built,
        "token": lambda: sum(now["tokens"].tolist()) - sum(was["tokens"].tolist()),
        "victory": lambda: victories(seat),
        "defeat": lambda: victories(rival),
        "pick": lambda: len(end.used - start.used),
        "nearer": lambda: bool(built) or end.lacks(seat) != start.lacks(seat),
        "short": lambda: min(end.lacks(seat).values(), default=0),
        "green": lambda: taken(6, 9),
        "resource": lambda: taken(0, 6),
        "gold": lambda: now["cards"][5],
        "shields": lambda: shields(end.state["players"][seat]),
        "cat": lambda: end.game["cat"] == seat != start.game["cat"],
        "points": lambda: score(end.state, seat) - score(start.state, seat),
    }[goal]()


class Checker:
    def __init__(self, view, best, other, breadth):
        self.view, self.best, self.other = view, best, other
        self.root = Step(bytearray(states_of(view).tobytes()), breadth=breadth)
        self.rivals_steps = repeat(True, MOST_RIVALS_STEPS)
        self.wonders = [player.wonder for player in view.players]

    def check(self, reason):
        """Raises AssertionError if the sentence is false."""
        group, _, goal = reason.kind.partition(".")
        params = reason.text.params
        if not goal:
            getattr(self, group)(**params)
            return
        first, second = params["first"], params["second"]
        assert first.params["move"] == second.params["move"] == describe_move(self.other, self.view)
        aim = first.params["goal"]
        assert aim.key.split(".")[2] == goal
        rival = self.wonders.index(first.params["who"].key.split(".")[1]) if "who" in first.params else None

        def holds(end):
            return figure(goal, end, rival) >= aim.params["count"]

        if reason.kind == "threat.win":
            self.winning_card(first, second, rival)
            return
        moves = (self.best, self.other) if group == "gain" else (self.other, self.best)
        if goal == "pick_cards":
            high, low = (
                self.pick_cards(*each, aim.params["count"])
                for each in zip((first, second), moves, strict=True)
            )
        elif group == "threat":
            high, low = (
                self.threat(*each, rival, holds) for each in zip((first, second), moves, strict=True)
            )
        else:
            high, low = (
                self.clause(*each, group, holds) for each in zip((first, second), moves, strict=True)
            )
        assert high > low, "it does not tell the moves apart"

    def clause(self, text, move, group, holds):
        """Checks what is said of one move, and returns its chance."""
        form, denies = text.key.split(".")[-1], ".but." in text.key
        outcomes = self.outcomes(move)
        if form == "settled":
            assert all(holds(end) != denies for after, _ in outcomes.values() for end in after.ends())
            return not denies
        hits = {
            outcome
            for outcome, (after, _) in outcomes.items()
            if (
                after.can_force(holds) if group == "gain" else not after.can_force(lambda end: not holds(end))
            )
        }
        ways = {outcome: count for outcome, (_, count) in outcomes.items()}
        chance = sum(ways[each] for each in hits) / sum(ways.values())
        if move.kind == "browse":
            chance = self.browse_chance(move, hits, ways)
        if form == "open":
            assert chance == (not denies)
            assert (
                not denies or group == "harm" or any(holds(e) for a, _ in outcomes.values() for e in a.ends())
            )
        elif form == "cards":
            assert move.deck == "central"
            assert (text.params["count"], text.params["total"]) == (
                sum(ways[each] for each in hits),
                sum(ways.values()),
            )
        else:
            assert abs(text.params["percent"] - 100 * chance) < 1
        return chance

    def outcomes(self, move):
        """By the card or token that the move turns up: the state after it, and how many there are."""
        after = self.root.then(action_of(move))
        if after.phase in (Phase.DRAW, Phase.DRAW_TOKEN):
            return {outcome: (after.then(outcome), ways) for outcome, ways in after.ways.items()}
        if move.kind != "browse":
            return {None: (after, 1)}
        return {card: (keeping(after, card), ways) for card, ways in self.browsed(move)[1].items()}

    def browsed(self, move):
        deck = self.view.decks[getattr(self.view.players[self.view.seat], f"{move.deck}_deck")]
        cards = Counter(deck.unseen) + Counter([deck.top])
        return names.CARDS.index(deck.top), {names.CARDS.index(card): ways for card, ways in cards.items()}

    def browse_chance(self, move, hits, ways):
        top = self.browsed(move)[0]
        below = list((Counter(ways) - Counter([top])).elements())
        looked = min(4, len(below))
        found = sum(not hits.isdisjoint((top, *hand)) for hand in combinations(below, looked))
        return found / comb(len(below), looked)

    def threat(self, text, move, seat, holds):
        """Checks what a move is said to leave to a neighbour, and returns its chance."""
        form, denies = text.key.split(".")[-1], ".but." in text.key
        said = text.params["count"] / text.params["total"] if form == "cards" else int(not denies)
        for chance, total, cards in self.left_to(self.root.then(action_of(move)), seat, holds):
            assert abs(chance - said) < 1e-9
            assert form != "cards" or total == text.params["total"]
            if form == "settled" and not denies and text.params["card"].key != "reason.new_card":
                assert text.params["card"] in [card_phrase(names.CARDS[card]) for card in cards]
        return said

    def left_to(self, line, seat, holds):
        """For each way through the turn: the neighbour's chance, of how many cards, and which do it."""
        decks = {seat: TAKE_LEFT, (seat - 1) % len(self.wonders): TAKE_RIGHT}
        if line.is_end:
            assert line.phase != OVER
            turn = line.copy()
            turn.game["seat"], turn.game["phase"], turn.breadth = seat, Phase.PICK, self.root.breadth // 14
            tops = turn.game["decks"]["top"].tolist()
            cards = {
                tops[deck]
                for deck, take in decks.items()
                if tops[deck] >= 0 and turn.then(take).can_force(holds)
            }
            yield bool(cards), 1, cards
        elif line.phase == Phase.REVEAL and line.game["deck"] in decks:
            total, branches = (
                sum(line.ways.values()),
                [self.left_to(line.then(each), seat, holds) for each in line.ways],
            )
            for results in zip(*branches, strict=False):
                chance = sum(ways * each[0] for ways, each in zip(line.ways.values(), results, strict=True))
                yield chance / total, total, set.intersection(*(each[2] for each in results))
        else:
            for action in line.actions:
                yield from self.left_to(line.then(action), seat, holds)

    def winning_card(self, first, second, seat):
        """Checks what is said of the risk that each move leaves `seat` a face-up card which wins."""
        best, other = (self.root.then(action_of(move)) for move in (self.best, self.other))
        card = first.params.get("card")
        named = card if card and card.key != "reason.some_card" else None
        form = second.key.split(".")[-1]
        of_that_card = form in ("takes", "stops", "may_stop")
        assert named or not of_that_card
        high = self.win_risk(other, seat, standing=bool(named), card=named)
        if form == "way_out":
            assert (high, first.key) == (1, "reason.threat.settled")
            assert any(end.phase == OVER or not self.winning_decks(end, seat) for end in best.ends())
            return
        low = self.win_risk(best, seat, standing=of_that_card)
        for text, risk, line, plainly in ((first, high, other, 1), (second, low, best, 0)):
            if "percent" in text.params:
                said = 1 - risk if text.key.endswith("may_stop") else risk
                assert 0 < said < 1
                assert abs(text.params["percent"] - 100 * said) < 1
            elif "count" in text.params:
                assert line.phase == Phase.REVEAL
                total = sum(line.ways.values())
                assert (text.params["count"], text.params["total"]) == (risk * total, total)
                assert self.win_risk(line, seat, choose=max) == risk
            else:
                assert risk == plainly
        assert form != "settled" or self.win_risk(best, seat, choose=max) == 0
        assert form != "takes" or (self.best.kind, card_phrase(self.view.card_for(self.best))) == (
            "take",
            named,
        )
        assert high > low, "it does not tell the moves apart"

    def winning_decks(self, line, seat):
        """Those whose face-up card would let `seat` make sure of winning, if its turn came now."""
        turn = line.copy()
        turn.game["seat"], turn.game["phase"], turn.breadth = seat, Phase.PICK, self.root.breadth
        turn.game["used"], turn.game["picks"], turn.game["right_deck_owed"] = 0, 0, 0
        turn.steps_left = self.rivals_steps
        decks = {seat: TAKE_LEFT, (seat - 1) % len(self.wonders): TAKE_RIGHT}
        return {
            deck
            for deck, take in decks.items()
            if turn.game["decks"]["top"][deck] >= 0
            and turn.then(take).can_force(lambda end: figure("win", end, None))
        }

    def win_risk(self, line, seat, standing=False, card=None, choose=min):
        """That the turn leaves `seat` a winning card: any, one that is face up already, or `card`."""
        before, known = self.root.game["decks"], {}
        decks = {seat, (seat - 1) % len(self.wonders)}
        decks = {deck for deck in decks if card in (None, card_phrase(names.CARDS[before["top"][deck]]))}

        def risk(line):
            if (key := bytes(line.memory)) not in known:
                if len(known) > MOST_STATES:
                    raise TooManyStatesError
                known[key] = work_out(line)
            return known[key]

        def work_out(line):
            sizes = line.game["decks"]["cards_left"]
            left = {deck for deck in decks if not standing or sizes[deck] == before["cards_left"][deck]}
            if line.phase == OVER or not left:
                return 0
            if line.is_end:
                return int(bool(left & self.winning_decks(line, seat)))
            if line.phase == Phase.LEAF:
                top, below = int(line.game["decks"]["top"][line.game["deck"]]), Counter(line.ways)
                kept = {card: risk(keeping(line, card)) for card in (top, *below)}
                hands = Counter(map(frozenset, combinations(below.elements(), min(4, below.total()))))
                chosen = (ways * choose(kept[card] for card in (top, *hand)) for hand, ways in hands.items())
                return Fraction(sum(chosen), hands.total())
            if line.is_chance:
                total = sum(line.ways.values())
                return sum(Fraction(ways, total) * risk(line.then(each)) for each, ways in line.ways.items())
            risks = []
            for action in line.actions:
                risks.append(risk(line.then(action)))
                if risks[-1] == choose(0, 1):
                    break
            return choose(risks)

        return risk(line)

    def won(self):
        assert all(figure("win", end, None) for end in self.root.then(action_of(self.best)).ends())

    def lost(self):
        assert all(figure("lose", end, None) for end in self.root.then(action_of(self.best)).ends())

    def keeps(self, cards, move):
        best, other = (
            self.root.then(action_of(each)).cards(self.view.seat, "cards") for each in (self.best, self.other)
        )
        assert move == describe_move(self.other, self.view)
        saved = Counter(dict(zip(names.CARDS, np.subtract(best, other).tolist(), strict=True)))
        assert cards == card_phrases(saved.elements())

    def pick_cards(self, text, move, least):
        after = self.root.then(action_of(move))
        tokens = after.ways if move.token == "stack" else {names.TOKENS.index(move.token): 1}
        hits = sum(ways for token, ways in tokens.items() if self.picks_with(names.TOKENS[token]) >= least)
        chance = hits / sum(tokens.values())
        assert abs(text.params.get("percent", 0 if ".but." in text.key else 100) - 100 * chance) < 1
        return chance

    def picks_with(self, token):
        seat, cards = self.view.seat, Counter()
        for deck in self.root.game["decks"][[seat, (seat - 1) % len(self.wonders), CENTRAL]]:
            cards += Counter(dict(enumerate(deck["below"].tolist()))) + Counter([int(deck["top"])])
        picks = 0
        for card in set(cards) - {-1}:
            turn = self.root.copy()
            turn.game["players"][seat]["tokens"][:] = [each == token for each in names.TOKENS]
            turn.game["phase"], turn.game["picks"], turn.game["used"] = Phase.PICK, 0, 0
            turn.game["decks"][seat]["top"] = card
            picks += cards[card] * int(turn.then(TAKE_LEFT).game["picks"])
        return picks

    def as_good(self, move):
        assert move == describe_move(self.other, self.view)

    def token(self, token, effect):
        assert (token.key, effect.key) == (f"token.{self.best.token}", f"token.{self.best.token}.effect")

    def judgement(self):
        """It claims nothing of the game."""


def check_reasons(view, best, other, gap, breadth=14):
    """The reasons for `best`, checked. Sampling may miss a card, so a wider search has the last word."""
    reasons = explain(view, best, other, gap)
    checker = Checker(view, best, other, breadth)
    for reason in reasons:
        said = [reason.text.render(language) for language in LANGUAGES]
        try:
            checker.check(reason)
        except AssertionError:
            try:
                Checker(view, best, other, 14**4).check(reason)
            except AssertionError as error:
                raise AssertionError(f"{said[0]} Of {best} and {other} in {view.to_dict()}") from error
    return reasons


class Survey:
    """Checks the reasons given in seeded games, and counts what came up."""

    def __init__(self):
        self.positions, self.unchecked, self.false = 0, 0, []
        self.kinds, self.tokens, self.effects = Counter(), set(), set()

    @property
    def missing(self):
        """The kinds of reason, tokens and wonders' effects that have not come up yet."""
        return (KINDS - set(self.kinds)) | (set(names.TOKENS) - self.tokens) | (EFFECTS - self.effects)

    def play(self, seed, every=1):
        """Most moves are good ones, so that tokens get used. `every` thins out the plain picks."""
        rng, game = random.Random(seed), Game(2 + seed % 6, ("official", "club")[seed // 6 % 2], seed)
        while not game.is_over:
            view = game.view(game.to_move)
            chances = {
                MOVES[each]: row[view.seat] for each, row in position_chances(states_of(view), 0)[1].items()
            }
            best, *rest = sorted(chances, key=chances.get, reverse=True)
            other = rng.choice(rest)
            if view.turn % every == 0 or view.asked != "pick" or chances[best] in (0, 1):
                self.check(view, best, other, chances[best] - chances[other])
            game.play(best if rng.random() < 0.7 else other)
        for player in game.view(None).players:
            self.tokens.update(player.tokens)
            effects = STAGE_EFFECT[names.WONDERS.index(player.wonder)]
            if any(effects[names.STAGES.index(stage)] for stage in player.built):
                self.effects.add(player.wonder)

    def check(self, *comparison):
        self.positions += 1
        try:
            self.kinds.update(reason.kind for reason in check_reasons(*comparison))
        except AssertionError as error:
            self.false.append(error)
        except TooManyStatesError:
            self.unchecked += 1
