"""Each processor's version of the SIMD loops gives what the plain Python one does."""

import numba
import numpy as np
import pytest
from numba.core.codegen import JITCPUCodegen

from architects.jit import simd
from architects.jit.structs import blank

CASE = np.dtype([("total", np.int32, 128), ("matrix", np.int16, (300, 128)), ("entries", np.int32, 40)], True)
TRIPLE, _, FEATURES = JITCPUCodegen("probe").magic_tuple()
PROCESSORS = [(TRIPLE, each) for each in ("", "+avx2", "+avx512bw") if each in FEATURES] + [("aarch64", "")]


@pytest.mark.parametrize(("triple", "features"), PROCESSORS)
def test_rows_are_summed_exactly(monkeypatch, triple, features):
    monkeypatch.setattr(JITCPUCodegen, "magic_tuple", lambda _: (triple, "", features))
    compiled = numba.njit(
        lambda case, count: simd._sum_in_registers(case.total, case.matrix, case.entries, count)
    )
    random, (case,) = np.random.default_rng(0), blank(CASE)
    case["matrix"] = random.integers(-(2**15), 2**15, (300, 128))
    case["entries"] = random.integers(300, size=40) + (random.integers(-(2**15), 2**15, 40) << 16)
    for count in (40, 2, 0):
        expected = np.empty(128, np.int32)
        simd.sum_rows(expected, case["matrix"], case["entries"], count)
        compiled(case, count)
        assert case["total"].tolist() == expected.tolist()


def test_a_difference_is_found_wherever_it_is():
    compiled = numba.njit(lambda one, other, first: simd.differences(one, other, first))
    for kind in (np.int16, np.int32):
        for place, other in enumerate(np.eye(128, dtype=kind)):
            for first in (0, 64):
                expected = 1 << place - first if first <= place < first + 64 else 0
                assert simd.differences(0 * other, other, first) == expected
                assert compiled(0 * other, other, first) % 2**64 == expected


def test_structs_are_the_same_only_if_every_byte_is():
    compiled = numba.njit(lambda one, other: simd.is_same(one, other))
    structs = np.eye(46, 45, dtype=np.int8).view([("bytes", np.int8, 45)])[:, 0]
    for is_same in (simd.is_same, compiled):
        assert [is_same(each, structs[-1]) for each in structs] == [False] * 45 + [True]
