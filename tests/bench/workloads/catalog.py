"""The generated workloads."""

from checkpoint import TensorType

from workloads.ops import Ops, T
from workloads.workload import Layer, Workload

WIDTH = 4096
LORA_RANK = 16
INT4_GROUP = 128
LARGEST_F8 = 448.0
PACK_SCALE = 0.0883883  # Attention's 1 / sqrt(128). A power of two would never round.
PACK_TILE_ROWS = 16

_MATRIX = TensorType((WIDTH, WIDTH), "f32")


def _resnet50_filters() -> list[tuple[int, int, int, int]]:
    """As FCHW."""
    filters, channels = [(64, 3, 7, 7)], 64
    for width, blocks in ((64, 3), (128, 4), (256, 6), (512, 3)):
        filters.append((4 * width, channels, 1, 1))  # The shortcut.
        for _ in range(blocks):
            filters += [(width, channels, 1, 1), (width, width, 3, 3), (4 * width, width, 1, 1)]
            channels = 4 * width
    return filters


_RESNET50_FILTERS = _resnet50_filters()
# Of the 3x3 convolutions with stride 1, the only ones that Winograd's transform applies to.
_RESNET18_WIDTHS = [64] * 4 + [128] * 3 + [256] * 3 + [512] * 3


def _transpose(_: int) -> Layer:
    def compute(ops: Ops[T], weight: T) -> list[T]:
        return [ops.transpose(weight, (1, 0))]

    return Layer({"weight": _MATRIX}, compute)


def _scale_cast_pack(_: int) -> Layer:
    def compute(ops: Ops[T], weight: T) -> list[T]:
        scaled = ops.arithmetic("mul", weight, PACK_SCALE)
        return [ops.pack(ops.cast(scaled, "bf16"), PACK_TILE_ROWS, 1)]

    return Layer({"weight": _MATRIX}, compute)


def _conv_scale(number: int) -> Layer:
    def compute(ops: Ops[T], weight: T, scale: T) -> list[T]:
        return [ops.transpose(ops.arithmetic("mul", weight, scale), (2, 3, 1, 0))]

    shape = _RESNET50_FILTERS[number % len(_RESNET50_FILTERS)]
    weights = {"weight": TensorType(shape, "f32"), "scale": TensorType(shape[:1], "f32")}
    return Layer(weights, compute)


def _winograd(number: int) -> Layer:
    def compute(ops: Ops[T], weight: T) -> list[T]:
        return [ops.winograd_filter(weight)]

    width = _RESNET18_WIDTHS[number % len(_RESNET18_WIDTHS)]
    return Layer({"weight": TensorType((width, 3, 3, width), "f32")}, compute)


def _small_chain(number: int) -> Layer:
    def compute(ops: Ops[T], values: T) -> list[T]:
        scaled = ops.arithmetic("mul", values, 1.5 + number / 1024)
        return [ops.arithmetic("add", scaled, 0.25 + number / 4096)]

    length = 16 + number * 37 % 97  # From 16 to 112, 64 on average.
    return Layer({"values": TensorType((length,), "f32")}, compute)


def _int4_repack(_: int) -> Layer:
    """Checkpoints pair nibbles along the outputs; a dot product wants them along the inputs."""

    def compute(ops: Ops[T], quantized: T, scales: T) -> list[T]:
        by_output = ops.transpose(ops.unpack_nibbles(quantized), (1, 0))
        return [ops.pack_nibbles(by_output), ops.transpose(scales, (1, 0))]

    weights = {
        "qweight": TensorType((WIDTH, WIDTH // 2), "i8"),
        "scales": TensorType((WIDTH // INT4_GROUP, WIDTH), "f16"),
    }
    return Layer(weights, compute)


def _marlin(_: int) -> Layer:
    def compute(ops: Ops[T], words: T) -> list[T]:
        return [ops.to_marlin(words)]

    return Layer({"qweight": TensorType((WIDTH // 2, 2 * WIDTH), "i32")}, compute)


def _xor_swizzle(_: int) -> Layer:
    def compute(ops: Ops[T], weight: T) -> list[T]:
        return [ops.swizzle(weight)]

    return Layer({"weight": TensorType((8 * WIDTH, 2 * WIDTH), "f16")}, compute)


def _lora_merge(_: int) -> Layer:
    def compute(ops: Ops[T], weight: T, up: T, down: T) -> list[T]:
        update = ops.arithmetic("mul", ops.matmul(up, down), 2.0)
        return [ops.cast(ops.arithmetic("add", ops.cast(weight, "f32"), update), "bf16")]

    weights = {
        "weight": TensorType((WIDTH, WIDTH), "bf16"),
        "lora_B": TensorType((WIDTH, LORA_RANK), "f32"),
        "lora_A": TensorType((LORA_RANK, WIDTH), "f32"),
    }
    return Layer(weights, compute)


def _f8_quantize(_: int) -> Layer:
    def compute(ops: Ops[T], weight: T) -> list[T]:
        scale = ops.arithmetic("div", ops.largest_magnitude_by_row(weight), LARGEST_F8)
        return [ops.cast(ops.arithmetic("div", weight, scale), "f8E4M3FN"), scale]

    return Layer({"weight": _MATRIX}, compute)


def _embedding_transpose(_: int) -> Layer:
    return Layer({"weight": TensorType((131072, WIDTH), "f32")}, _transpose(0).compute)


def _padded_pack(_: int) -> Layer:
    def compute(ops: Ops[T], weight: T) -> list[T]:
        return [ops.pack(weight, PACK_TILE_ROWS, 1)]

    return Layer({"weight": TensorType((50257, WIDTH), "f32")}, compute)


def _stacked_experts(_: int) -> Layer:
    def compute(ops: Ops[T], *experts: T) -> list[T]:
        return [ops.concatenate(experts)]

    return Layer({f"experts.{i}": TensorType((1, 512, 1024), "f32") for i in range(512)}, compute)


_ALL = [
    Workload("transpose", "4096x4096 f32 matrices, transposed", 16, _transpose),
    Workload(
        "scale-cast-pack", "4096x4096 f32, scaled, to bf16 in 16x1 tiles", 16, _scale_cast_pack
    ),
    Workload(
        "conv-scale",
        "ResNet-50's filters, scaled by channel, FCHW to HWCF",
        len(_RESNET50_FILTERS),
        _conv_scale,
    ),
    Workload(
        "winograd",
        "ResNet-18's 3x3 filters, to Winograd's F(4,3)",
        len(_RESNET18_WIDTHS),
        _winograd,
        flags=("--max-growth=unlimited",),
        tolerance=1e-5,
    ),
    Workload("many-small", "chains on 16 to 112 inline values", 2000, _small_chain, "dense"),
    Workload(
        "many-small-bytecode", "the same as bytecode", 2000, _small_chain, "dense", is_bytecode=True
    ),
    Workload("int4-repack", "4096x4096 int4 in groups of 128, repacked", 32, _int4_repack),
    Workload("marlin", "16384x8192 int4, from GPTQ's words to Marlin's", 8, _marlin),
    Workload("xor-swizzle", "one 32768x8192 f16 matrix, swizzled in 128 bytes", 1, _xor_swizzle),
    # The order of the sums can move a result by one step of bf16.
    Workload("lora-merge", "rank 16 into 4096x4096 bf16", 16, _lora_merge, tolerance=2**-7),
    Workload("f8-quantize", "4096x4096 f32 to f8 by each row's maximum", 8, _f8_quantize),
    Workload(
        "embedded-transpose",
        "4096x4096 f32 resources, in bytecode",
        4,
        _transpose,
        "resource",
        is_bytecode=True,
    ),
    Workload("large-transpose", "one f32 embedding of 2 GiB, transposed", 1, _embedding_transpose),
    Workload("padded-pack", "one 50257x4096 f32 matrix, into 16x1 tiles", 1, _padded_pack),
    Workload("stacked-experts", "512 f32 matrices, stacked into one tensor", 1, _stacked_experts),
]
WORKLOADS = {workload.name: workload for workload in _ALL}
