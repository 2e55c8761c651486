"""Reinitialises dead ReLU units, which get no gradient and would never learn again."""

import numpy as np

from architects.bots.network.weights import HALF, LAST, SECOND
from architects.jit.structs import Floats
from architects.lab.training.optimizer import VARIANCE, WEIGHTS

_DEAD = 1e-5  # A unit is dead if its mean squared gradient is below this fraction of the layer's largest.


def revive_dead_units(parameters: Floats, random: np.random.Generator) -> None:
    """A revived unit's outgoing weights start at zero, so the network's output does not change."""
    weights, variance = parameters[WEIGHTS], parameters[VARIANCE]
    for unit in _dead(variance[SECOND:LAST].sum(axis=1)):
        weights[:SECOND, unit] = random.normal(0, 0.04, SECOND)
        weights[SECOND + unit] = 0
    for unit in _dead(variance[LAST, HALF:]):
        weights[SECOND:LAST, [unit, HALF + unit]] = random.normal(0, 0.08, (LAST - SECOND, 2))
        weights[LAST, [unit, HALF + unit]] = 0


def _dead(gradients: Floats) -> list[int]:
    return np.flatnonzero(gradients < _DEAD * gradients.max()).tolist()
