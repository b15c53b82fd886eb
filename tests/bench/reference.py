"""Holds outputs against what NumPy computes."""

import math
import sys
import zlib
from collections.abc import Mapping, Sequence

import numpy as np
from cases import GeneratedCase, ModelCase
from checkpoint import Array, raw_bytes
from outcome import NotFolded, Wrong
from workloads.array_ops import ArrayOps
from workloads.workload import evaluate

# Peers make no promise about bits: IREE, for one, fuses a multiply and an add.
PEER_TOLERANCE = 1e-6


def compare(name: str, actual: Array, expected: Array, tolerance: float) -> float:
    """Returns the error relative to the largest value, which is zero only for equal bits."""
    if (actual.shape, actual.dtype) != (expected.shape, expected.dtype):
        raise Wrong(f"{name} is {actual.dtype}{actual.shape}, not {expected.dtype}{expected.shape}")
    if np.array_equal(np.asarray(raw_bytes(actual)), np.asarray(raw_bytes(expected))):
        return 0.0
    exact = expected.astype(np.float32)
    error = float(np.abs(actual.astype(np.float32) - exact).max() / np.abs(exact).max())
    error = error or sys.float_info.min  # Zeros of different signs.
    if not error <= tolerance:  # So that a NaN fails.
        raise Wrong(f"{name} is off by {error:.2g} of its largest value")
    return error


def check_results(case: GeneratedCase, results: Sequence[Array], tolerance: float = 0) -> None:
    """Allows `tolerance`, or the workload's own if that is larger."""
    tolerance = max(tolerance, case.workload.tolerance)
    if len(results) != len(case.result_types):
        raise Wrong(f"{len(results)} results, not {len(case.result_types)}")
    # The reference takes longer than most runs, and most tools give the same bits.
    checksums = tuple((x.shape, x.dtype, zlib.crc32(raw_bytes(x))) for x in results)
    if case.known_errors.get(checksums, math.inf) <= tolerance:
        return
    expected = evaluate(case.layers, ArrayOps(), case.weights().__getitem__)
    case.known_errors[checksums] = max(
        compare(f"result {number}", *pair, tolerance)
        for number, pair in enumerate(zip(results, expected, strict=True))
    )


def check_moved_weights(case: ModelCase, folded: Mapping[str, Array]) -> None:
    """Checks the weights of a model that were kept or transposed, which their names tell."""
    sources = case.weights()
    expected = sources | {f"{name}.transposed": x.T for name, x in sources.items() if x.ndim == 2}
    known = folded.keys() & expected.keys()
    if not known:
        raise Wrong("the output checkpoint holds none of the model's weights")
    if case.has_transposes and folded.keys() <= sources.keys():
        raise NotFolded("the output checkpoint holds no derived weight")
    for name in sorted(known):
        compare(name, folded[name], expected[name], tolerance=0)


def check_nameless_weights(case: ModelCase, folded: Sequence[Array]) -> None:
    """Without names to go by: each matrix folded from a model must be a weight, transposed."""
    if not folded:
        raise NotFolded("nothing was stored")
    transposed = {zlib.crc32(raw_bytes(x.T)) for x in case.weights().values() if x.ndim == 2}
    for matrix in folded:
        if matrix.ndim == 2 and zlib.crc32(raw_bytes(matrix)) not in transposed:
            raise Wrong(f"a stored {matrix.shape} matrix is not the transpose of any weight")
