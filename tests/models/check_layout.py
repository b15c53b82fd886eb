"""The rewrites that a user asks for: Winograd, batch-norm folding and packed matmuls."""

import structure
from agreement import expect_close, top_five
from catalog import FOLD_BATCHNORM, PACK_MATMUL, WINOGRAD
from commands import expect
from program import Program
from subject import Subject

RESNET18_STRIDE_1_CONVOLUTIONS = 13
RESNET18_OTHER_CONVOLUTIONS = 7


def winograd_replaces_convolutions(subject: Subject) -> str:
    folded = subject.fold(subject.original, FOLD_BATCHNORM, WINOGRAD)
    expected = {
        "linalg.winograd_input_transform": RESNET18_STRIDE_1_CONVOLUTIONS,
        "linalg.winograd_output_transform": RESNET18_STRIDE_1_CONVOLUTIONS,
        "linalg.winograd_filter_transform": 0,
        "linalg.conv": RESNET18_OTHER_CONVOLUTIONS,
    }
    found = {name: structure.count(folded, name) for name in expected}
    expect(found == expected, f"found {found}, expected {expected}")
    _expect_no_rearrangement(folded)
    return f"{RESNET18_STRIDE_1_CONVOLUTIONS} convolutions, no filter transform"


def no_batchnorm(subject: Subject) -> str:
    folded = subject.fold(subject.original, FOLD_BATCHNORM, WINOGRAD)
    before = structure.scalings_by_weights(subject.original)
    after = structure.scalings_by_weights(folded) + structure.weight_arithmetic(folded)
    expect(before > 0, "the export has no batch norm to fold")
    expect(after == 0, f"{after} batch-norm ops are left")
    return f"{before} scalings -> 0"


def winograd_agrees(subject: Subject) -> str:
    outputs = subject.outputs(subject.fold(subject.original, FOLD_BATCHNORM, WINOGRAD))
    note = expect_close(outputs, subject.reference.outputs, 1e-3)
    got, want = top_five(outputs[0]), top_five(subject.reference.outputs[0])
    expect(got == want, f"the top five are {got}, not {want}")
    return f"{note}, same top five"


def matmuls_are_packed(subject: Subject) -> str:
    packed = subject.fold(subject.original, PACK_MATMUL)
    # Each linear layer of the export transposes its weight.
    layers = structure.weight_rearrangements(subject.original)
    tiled = structure.count(packed, "linalg.mmt4d")
    expect(tiled == layers > 0, f"{tiled} mmt4d ops for {layers} linear layers")
    _expect_no_rearrangement(packed)
    return f"{tiled} mmt4d, no run-time pack or transpose of a weight"


def packed_agrees(subject: Subject) -> str:
    return subject.expect_agreement(subject.fold(subject.original, PACK_MATMUL))


def int8_stays_int8(subject: Subject) -> str:
    before = _bytes_by_type(subject.original)
    for flags in ((), (PACK_MATMUL,)):
        after = _bytes_by_type(subject.fold(subject.original, *flags))
        kept = after.get("I8") == before["I8"] and after["F32"] <= 1.01 * before["F32"]
        expect(kept, f"with flags {list(flags)}, bytes by type went from {before} to {after}")
    return f"{before['I8']:,} bytes of int8, packed or not"


def _expect_no_rearrangement(program: Program) -> None:
    left = structure.weight_rearrangements(program)
    expect(left == 0, f"{left} packs or transposes of a weight are left")


def _bytes_by_type(program: Program) -> dict[str, int]:
    totals: dict[str, int] = {}
    for extent in program.weights.values():
        totals[extent.dtype] = totals.get(extent.dtype, 0) + extent.size
    return totals
