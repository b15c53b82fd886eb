"""Deep models with named weights, for the time that choosing the forms of layers takes."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Network:
    """A function under construction, whose activations have the type `!x`."""

    arguments: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)

    def emit(self, text: str) -> str:
        name = f"%v{len(self.body)}"
        self.body.append(f"{name} = {text}")
        return name

    def weight(self, type_: str) -> str:
        name = f"w{len(self.arguments)}"
        self.arguments.append(f'%{name}: {type_} {{prefold.weight = "{name}"}}')
        return f"%{name}"

    def apply(self, op: str, inputs: dict[str, str], init: str) -> str:
        operands = f"{', '.join(inputs)} : {', '.join(inputs.values())}"
        return self.emit(f"{op} ins({operands}) outs({init} : !x) -> !x")

    def spread(self, dimensions: str) -> str:
        """A weight with one value for each channel."""
        values = f"{self.weight('!channels')} : !channels"
        return self.emit(f"linalg.broadcast ins({values}) outs(%e : !x) dimensions = {dimensions}")

    def normalize(self, x: str, dimensions: str) -> str:
        scaled = self.emit(f"arith.mulf {x}, {self.spread(dimensions)} : !x")
        return self.emit(f"arith.addf {scaled}, {self.spread(dimensions)} : !x")

    def linear(self, x: str) -> str:
        operands = f"ins({self.weight('!x')} : !x) outs(%e : !x)"
        weight = self.emit(f"linalg.transpose {operands} permutation = [1, 0]")
        return self.apply("linalg.matmul", {x: "!x", weight: "!x"}, self.spread("[0]"))


def _transformer_layer(net: Network, x: str) -> str:
    normal = net.normalize(net.emit(f"math.tanh {x} : !x"), "[0]")
    query, key, value = (net.linear(normal) for _ in range(3))
    scores = net.apply("linalg.matmul", {query: "!x", key: "!x"}, "%zeros")
    weights = net.emit(f"math.exp {scores} : !x")
    mixed = net.apply("linalg.matmul", {weights: "!x", value: "!x"}, "%zeros")
    x = net.emit(f"arith.addf {x}, {net.linear(mixed)} : !x")
    hidden = net.emit(f"math.tanh {net.linear(net.normalize(x, '[0]'))} : !x")
    return net.emit(f"arith.addf {x}, {net.linear(hidden)} : !x")


def _residual_block(net: Network, x: str) -> str:
    padded, filter_ = "tensor<1x64x30x30xf32>", "tensor<64x64x3x3xf32>"
    image = net.emit(
        f"tensor.pad {x} low[0, 0, 1, 1] high[0, 0, 1, 1] {{"
        " ^bb0(%n: index, %c: index, %i: index, %j: index):"
        f" tensor.yield %zero : f32 }} : !x to {padded}"
    )
    y = net.apply(
        "linalg.conv_2d_nchw_fchw", {image: padded, net.weight(filter_): filter_}, "%zeros"
    )
    y = net.emit(f"arith.addf {x}, {net.normalize(y, '[0, 2, 3]')} : !x")
    return net.emit(f"arith.maximumf {y}, %zeros : !x")


NETWORKS: dict[str, tuple[str, Callable[[Network, str], str]]] = {
    "transformer": ("tensor<64x64xf32>", _transformer_layer),
    "resnet": ("tensor<1x64x28x28xf32>", _residual_block),
}


def write_network(name: str, depth: int) -> str:
    activation, add_block = NETWORKS[name]
    net, x = Network(), "%x"
    for _ in range(depth):
        x = add_block(net, x)
    lines = [
        f"!x = {activation}",
        "!channels = tensor<64xf32>",
        f"func.func @main(%x: !x, {', '.join(net.arguments)}) -> !x {{",
        "%zero = arith.constant 0.0 : f32",
        "%e = tensor.empty() : !x",
        "%zeros = linalg.fill ins(%zero : f32) outs(%e : !x) -> !x",
        *net.body,
        f"return {x} : !x",
        "}",
    ]
    return "\n".join(lines)
