"""What a child is told that they did well is so, by the table as it stood while the game was played."""

import random
from collections import Counter, defaultdict

from architects import make_bot
from architects.coach.feats import MOST_TOLD, feats
from architects.game.head_starts import HEAD_STARTS, start_game
from architects.locales import catalogue


def held(player, *kinds):
    """Every card that the player has had, or those of some kinds."""
    cards = Counter(player.cards) + Counter(player.discards)
    return sum(cards[kind] for kind in kinds or cards)


def watched_game(seed):
    """A game, and for each seat what each kind of praise would have to count."""
    chance = random.Random(seed)
    seats = chance.randint(2, 7)
    head_starts = [chance.choice([None, None, *HEAD_STARTS]) for _ in range(seats)]
    game = start_game([None] * seats, chance.choice(["official", "club"]), head_starts, seed)
    bots = [make_bot("normal" if seat else "random", seed=seed) for seat in range(seats)]
    start = before = game.view(None)
    turns, battles = defaultdict(Counter), Counter()
    while not game.is_over:
        mover = game.to_move
        game.play(bots[mover].choose(game.view(mover)))
        after = game.view(None)
        was, now = before.players[mover], after.players[mover]
        turns[mover, before.turn].update(stages=len(now.built) - len(was.built), cards=held(now) - held(was))
        battles.update(s for s in range(seats) if after.players[s].victories > before.players[s].victories)
        before = after

    def truth(seat):
        first, last = start.players[seat], before.players[seat]
        others = [player for player in before.players if player is not last]
        own_turns = [turn for (mover, _), turn in turns.items() if mover == seat]
        return {
            "finished": len(last.built) == 5,
            "stages": len(last.built) - len(first.built),
            "double_build": max(turn["stages"] for turn in own_turns),
            "big_turn": max(turn["cards"] for turn in own_turns),
            "most_victories": all(last.victories > other.victories for other in others) and last.victories,
            "battles": battles[seat],
            "most_blue": all(last.score["blue"] > other.score["blue"] for other in others)
            and last.score["blue"],
            "blue": 3 * held(last, "blue-3") + 2 * held(last, "blue-cat"),
            "tokens": len(last.tokens) - len(first.tokens),
            "cat_kept": before.cat == seat,
            "cat_cards": held(last, "blue-cat"),
            "gold": held(last, "gold"),
            "cards": held(last),
        }

    return game, [truth(seat) for seat in range(seats)]


def test_every_seat_is_told_something_and_all_of_it_is_true():
    told, heaviest_loss = set(), 0
    for seed in range(25):
        game, truths = watched_game(seed)
        heaviest_loss = max(heaviest_loss, max(game.scores) - min(game.scores))
        for seat, truth in enumerate(truths):
            found = feats(game, seat)
            assert 1 <= len(found) <= MOST_TOLD
            for feat in found:
                assert feat.count == truth[feat.kind] > 0, (seed, seat, feat)
                told.add(feat.kind)
    assert told == set(truth)
    assert heaviest_loss >= 30
    assert {f"feat.{kind}" for kind in told} <= set(catalogue("zh"))
