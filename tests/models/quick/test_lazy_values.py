"""Each rule for lazy tensors, against the same line on eager ones."""

import copy
import math
from functools import reduce
from itertools import accumulate

import torch
from jobs_support import JobCase, prefold
from safetensors.torch import save_file

FLOATS = [torch.float32, torch.bfloat16, torch.float16]
INTEGERS = [torch.uint8, torch.int8, torch.int64, torch.bool]
NARROW = [torch.float8_e4m3fn, torch.float8_e5m2, torch.float8_e4m3fnuz, torch.float8_e5m2fnuz]
EDGES = [0.0, -0.0, math.inf, -math.inf, math.nan, 0.3, 0.5, 2.5, 448, 464, 465, 65520, 1e-40, 1e-7]

# `x` and `y` are matrices, `s` is an f32 of rank 0, `m` a mask, and `i` holds indices.
ARITHMETIC = """
x + y; x - y; x * y; x / y; x + 0.3; 0.3 - x; x * 0.3; x / 0.3; 0.3 / x; x * 3; x + 300; x + True
x * s; s * x; x / s; x + s; x * i[0]; x * y[0]; x * y[:, :1]; x * m; x + y.double()
x * (torch.arange(64) % 3 > 0); torch.where(torch.eye(4, 64) > 0, x, y)
x * torch.tensor(0.3); x.add(y, alpha=3); x.sub(y, alpha=0.3); x.addcmul(y, y, value=3)
x.lerp(y, 0.3); x.lerp(y, 0.7); x.lerp(y, s); x.lerp(y, y); x**2; x**3; x**-2; x**-1
-x; x.abs(); x.sign(); x.round(); x.floor(); x.ceil(); x.trunc(); x.relu(); x.signbit()
x > 0.3; x <= y; x != y; x == s; x < 300; x >= -1; x.isnan(); x.isinf(); x.isfinite()
x.clamp(-1, 0.3); x.clamp(min=1); x.clamp_max(s); x.maximum(y + 3); x.minimum(y + 3)
x.nan_to_num(); x.nan_to_num(1, 2, 3); x.copysign(y); x % 3; x % -3; x.fmod(3)
x.clamp(max=math.nan); x.clamp_max(math.nan); x.clamp(0, math.nan)
x.nan_to_num(-0.0); m.add(m, alpha=-1); x.new_full((2,), 300); F.pad(x, (1, 0), value=-300)
x[:, :, None].mul(1e30).norm(dim=2); s.gather(0, i * 0); s.index_select(0, i[1])
torch.where(m, x, y); torch.where(m, x, 0.3); torch.where(m, 1, s); x.masked_fill(m, 1)
(x * 3 + y) * 0.3 - x * y; (x + s * 2).float() * (x + y[0]).abs(); x[:0] * 2 + 1
x.logical_not(); x.logical_and(y); x.logical_or(m); x.logical_xor(y)
x.logical_and(i[0] * 256); x.logical_xor(s.double() * 1e-300); (s * -0.0).sum(); (s * -0.0).mean()
x.addcdiv(y, x + 1, value=0.3); x.masked_fill(m, torch.tensor(1e9)); x.tril(); x.triu(-2)
x.index_put((m,), torch.tensor(1e9)); torch.bucketize(x.float(), torch.tensor([-1, 0.3, 2.5]))
torch.searchsorted(torch.arange(-9, 9), x.float(), side="right", out_int32=True)
"""
DIVISION = """
x // y; x // 0.1; x // -3; 3 // x; x // s; x // 0; x // y[:, :1]; (x * 99) // y.float()
x.div(y, rounding_mode="trunc"); x.div(0.1, rounding_mode="trunc")
"""
BITS = """
~x; x & y; x | 5; x ^ y; x << 3; x >> 3; x << y; x >> y; x >> 70; 1 << x
x // 3; x // -3; x // (y | 1).clamp(min=2); x.div(3, rounding_mode="trunc")
x.sum(); x.sum(0, dtype=torch.int8); x.any(1); x.all(); x.count_nonzero(0); x.amax(0); x.argmin(1)
x.cumsum(1); x.cumsum(0, dtype=torch.int8); m.cumsum(-1); x.trace()
"""
FUNCTIONS = """
x.sqrt(); x.rsqrt(); x.exp(); x.exp2(); x.log(); x.log2(); x.log1p(); x.sin(); x.cos(); x.tanh()
x.sigmoid(); x.erf(); (x / 20).acos(); x.atan2(y); x**0.3; x**0.5; x**-0.5; 2**x; x.abs()**y.sign()
x.sum(); x.sum(0); x.sum((0, -1), keepdim=True); x.mean(); x.mean(1, dtype=torch.float32); s.sum()
x.norm(); x.norm(dim=1); x.norm(1); x.norm(3, 0); x.norm(math.inf); x.norm(0); x.var(); x.std(0)
x.var(1, correction=0, keepdim=True); x @ y.T; x @ y[0]; x[0] @ y[1]; x[None] @ y.T[None]
torch.addmm(x[:, :4], x, y.T, beta=0.5, alpha=2); torch.einsum("ik,jk->ij", x, y); x[0].outer(y[0])
torch.addmm(x[:, :4].float(), x.float() * math.nan, y.T.float(), alpha=0)
x.repeat(40, 9).abs().sum(); x.repeat(300, 1)[1:, 1:].max()
F.cosine_similarity(x, y); F.normalize(x); F.linear(x, y); x[:0].sum(0); torch.ldexp(x, i[0])
x.softmax(1); x.log_softmax(0); x.logsumexp(1); x.cumsum(1); x.T[:7].cumsum(0); s.cumsum(0)
x.dist(y); x[:, :4].trace()
torch.stack(torch.std_mean(x, 1)); torch.stack(torch.var_mean(x, 0, keepdim=True)); F.mse_loss(x, y)
torch.baddbmm(x[:, :4], x[None], y.T[None], alpha=2); torch.addmv(x[:, 0], x, y[0])
torch._weight_norm(x, y[:, :1]); torch._weight_norm(x, y[:1], 1); torch.norm_except_dim(x, 2, 0)
"""
# Each is the keywords of `interpolate` for a grid.
RESAMPLING = """
size=(9, 21); scale_factor=(2.01, 1.05); scale_factor=(2.0, 16.1), mode="nearest-exact"
size=(9, 21), mode="bicubic"; size=(3, 8), mode="bicubic", align_corners=True
scale_factor=1.3, mode="bilinear"; size=(4, 3), mode="bilinear", antialias=True
size=(7, 5), mode="bicubic", antialias=True
"""
MOVEMENT = """
x; x.T; x.t().reshape(-1); x.view(2, 2, 64).permute(2, 0, 1); x[1]; x[-1, 3]; x[1:, 5:-3:7]; x[:0]
x[None, :, None]; x[:1].squeeze(); x[:1].expand(3, 5, 64); x.chunk(3, 1)[2]; x.unbind(1)[5]
x.split([1, 3])[1]; x.narrow(1, 2, 3); x.T.contiguous().view(-1); (x.T * 2).T.view(-1); x.clone()
torch.cat([x, y.float(), x[:0]]); torch.cat([x, torch.ones(4, 1)], -1); torch.stack([x, y], -1)
x.repeat(2, 1, 3); x.repeat_interleave(3, 1); x.flip(1); x.flip(0, -1); x.roll(5, 1); x.roll(-7)
F.pad(x, (1, -2, 0, 3), value=1); x[[3, -1, 0]]; x[:, i - 2]; x[i, i]; x.index_select(1, i)
x.view(2, 4, 32)[i[:2] % 2, :, i[1:]]; x[torch.tensor([True, False, True, True])]; F.embedding(i, x)
x.gather(1, i.expand(2, 3)); x.view(torch.uint8); x.view(torch.int64); x.view(torch.int16)
x.new_zeros(2, 3); x.new_full((2,), 3); torch.ones_like(x); torch.full_like(x, 2, dtype=torch.int8)
x.max(); x.max(1).values; x.max(1).indices; x.argmax(); x.argmin(0, keepdim=True); x.amin((0, 1))
x.to(torch.float64); x.type_as(s); x.data; x.cpu(); x.unflatten(1, (2, 32)).movedim(0, 2)
x.diag(); x.diag(-1); x[0].diag(2); x.diagonal(70); x.view(4, 8, 8).diagonal(1, 2, 0); x.rot90()
torch.diag_embed(x, -1, 2, 0); torch.block_diag(x, y[0], torch.eye(2)); x.view(4, 8, 8).mT.tril(1)
x.index_fill(1, torch.tensor([5, -1]), 3); x.index_copy(0, torch.tensor([2, 0]), y[:2]); x.detach_()
F.pad(x, (-2, 5), "replicate"); F.pad(x[None], (3, 1, 2, 0), "reflect"); x.aminmax(dim=1).max
F.interpolate(x[None], 99); torch.kron(x[:, :3], y[:2]); torch.einsum("ii->i", x[:, :4])
"""
# Each is a program that changes `x` or `y`, or must not.
IN_PLACE = """
x += y
x *= 0.3
x.add_(y.float() / 3).clamp_(-1, 1)
x.lerp_(y, 0.25).pow_(2)
x[1] = y[2]
x[:, ::2] = 0.3
x[1:3, 4:9] += 1
x.T[3].zero_()
v = x[0]; x *= 2; y[1] = v
v = x.view(-1); w = v[5:]; v.neg_(); y.view(-1)[5:] = w
v = x * 1; x.fill_(s); y.copy_(v[0])
x.reshape(-1).mul_(2); y.T.reshape(-1).mul_(2)
x.contiguous().mul_(2); y.T.contiguous().mul_(2)
v = x.T + 1; v.contiguous().zero_(); v.T.contiguous().mul_(2); y.copy_(v.T)
x.float().mul_(2); y.clone().mul_(2); y.data.add_(1)
x[m] = 0; y.masked_fill_(m, 2)
x[[3, 0]] = y[:2]; y[:, [1, -1]] = 1
x[[3, 0]] = y[:2].bfloat16()
c = torch.arange(256).view(4, 64) % 3 > 0; x[c] = y[c]; y[c] *= 2
c = torch.arange(64) % 3 > 0; x[:, c] *= 0.3; y[c[:4]] = x[0]; y[c[:4] & False] = x[1]
x.data += y; y[1].data *= 2
x.view(torch.uint8)[:, 0] &= 240
v = x.view(torch.int16); v >>= 1
torch.mul(x, 3, out=y)
x.diagonal(2).add_(1); y.T.diagonal(-1)[1:] = 0; x.triu_(-1)
x.index_fill_(1, torch.tensor([1, 7]), s); y.index_copy_(0, torch.tensor([3]), x[:1])
x.rot90(4).zero_(); x.diag().zero_(); F.interpolate(y[None], 64, mode="linear").zero_()
for part in x.chunk(2, 1): part -= part.amax()
c = torch.ones(64); x += c; c += 1; y += c
v, w = copy.deepcopy([x, x[1]]); v += 1; y[0] = w; w *= 2; x += v
v = x.view(4, 8, 8).mT[[3, 1, 0, 2]]; v.reshape(-1).add_(1); y.copy_(v.flatten(1))
v = x[:1, :, None] + x[0].view(1, 1, 64).permute(2, 1, 0); v.reshape(-1).zero_(); y = v[:4, :, 0]
v = x.T.index_put((m.T,), y[0, 0]); v.reshape(-1).add_(1); y = v.T
v = F.pad(x.view(2, 2, 2, 32).movedim(3, 1), (1, -1)); v.reshape(-1).add_(1); y = v.reshape(4, 64)
"""
# Each is longer than Python's limit on recursion.
CHAINS = """
for n in range(1500): x = x + y[n % 4]
for n in range(1500): x[n % 4, n % 61] += 1
v = reduce(lambda v, _: v.T, range(1500), x); x += 1; v[1] *= 2; y += v
v, w = copy.deepcopy([reduce(lambda v, _: v.T, range(1500), x), x]); v += 1; y = w
y[0, 0] = sum(v[0] for v in accumulate(range(1500), lambda v, _: v[1:], initial=x[0].repeat(24)))
"""


def split(text):
    return [each.strip() for each in text.replace("\n", ";").split(";") if each.strip()]


def draw(dtype, with_edges):
    if not dtype.is_floating_point:
        return (
            torch.randint(-9, 10, (4, 64)).bool()
            if dtype == torch.bool
            else (torch.randint(-130, 130, (4, 64)) // torch.tensor([[1], [1], [20], [60]])).to(
                dtype
            )
        )
    values = torch.randn(256, dtype=torch.float64) * 3
    if with_edges:
        values[torch.randperm(256)[: len(EDGES)]] = torch.tensor(EDGES, dtype=torch.float64)
    return values.view(4, 64).to(dtype)


class ValuesTest(JobCase):
    def check(self, lines, dtypes, *, with_edges=False, ulps=0, are_statements=False):
        """What eager PyTorch refuses for a type must be refused too."""
        found, wanted, used = {}, {}, set()
        for dtype in dtypes:
            eager = {"x": draw(dtype, with_edges), "y": draw(dtype, with_edges)}
            eager |= {"s": torch.tensor(0.7), "m": torch.rand(4, 64) > 0.5}
            eager |= {"i": torch.tensor([3, 0, 2])}
            save_file(eager, f"{dtype}.safetensors")
            lazy = prefold.load(f"{dtype}.safetensors")

            def run(line, tensors):
                scope = {name: tensor.clone() for name, tensor in tensors.items()}
                scope |= {"torch": torch, "F": torch.nn.functional, "math": math, "copy": copy}
                scope |= {"reduce": reduce, "accumulate": accumulate}
                if not are_statements:
                    return eval(line, scope)
                exec(line, scope)
                return torch.stack([scope["x"], scope["y"]])

            for line in lines:
                with self.subTest(line=line, dtype=dtype):
                    try:
                        result = run(line, eager)
                    except RuntimeError:
                        self.assertRaises(RuntimeError, run, line, lazy)
                        continue
                    used.add(line)
                    found[f"{line}, {dtype}"], wanted[f"{line}, {dtype}"] = run(line, lazy), result
        self.assertEqual(used, set(lines))
        self.assert_same(prefold.compute(found), wanted, ulps)

    def test_arithmetic_has_equal_bits(self):
        self.check(split(ARITHMETIC), [*FLOATS, *INTEGERS], with_edges=True)

    def test_floats_divide_to_whole_numbers(self):
        self.check(split(DIVISION), [*FLOATS, torch.float64], with_edges=True)

    def test_roots_of_negative_zero_and_infinity(self):
        lines = [
            f"torch.full_like(x, {base}) ** {n}"
            for base in ("-0.0", "-math.inf")
            for n in (0.5, -0.5)
        ]
        self.check(lines, FLOATS)

    def test_integers(self):
        self.check(split(BITS), [torch.uint8, torch.int8, torch.int32])

    def test_sums_and_functions_are_within_rounding(self):
        self.check(split(FUNCTIONS), FLOATS[:2], ulps=4)

    def test_movement(self):
        self.check(split(MOVEMENT), [torch.bfloat16, torch.uint8])
        self.check(["x.amax(1)", "x.argmax(1)", "x.min(0).indices"], FLOATS[:1], with_edges=True)

    def test_interpolation(self):
        grids = "x.view(2, 4, 4, 8)", "x.view(2, 4, 8, 4).movedim(3, 1)", "x.view(1, 1, 16, 16)"
        lines = [f"F.interpolate({grid}, {how})" for grid in grids for how in split(RESAMPLING)]
        # Far along a row, a coordinate that is rounded in another way gives another weight.
        lines.append('F.interpolate(x.view(1, 1, -1), 777, mode="linear")')
        lines.append('F.interpolate(x.view(1, 2, 2, 8, 8), (3, 5, 9), mode="trilinear")')
        self.check(lines, FLOATS[:2], ulps=4)
        with torch.inference_mode():
            self.check(lines, FLOATS[:1], ulps=4)

    def test_casts(self):
        floats = [*FLOATS, *NARROW, torch.float64]
        self.check([f"x.to({to})" for to in [*floats, torch.bool]], floats, with_edges=True)
        wide = [*INTEGERS, torch.int16, torch.uint16, torch.uint32, torch.uint64]
        self.check([f"x.to({to})" for to in [*wide, *floats[:4]]], wide)
        self.check([f"(x * 50).to({to})" for to in wide[:-1]], FLOATS[:2])
        self.check(["x.view(torch.float8_e8m0fnu).float()"], [torch.uint8])

    def test_changes_in_place_reach_the_same_views(self):
        self.check(IN_PLACE.strip().splitlines(), FLOATS[:2], are_statements=True)

    def test_long_chains(self):
        self.check(CHAINS.strip().splitlines(), FLOATS[:1], are_statements=True)

    def test_abs_of_fp8(self):
        self.check(["x.abs()", "x.abs_()", "x.float().abs()"], NARROW, with_edges=True)

    def test_data_cannot_be_set_to_other_elements(self):
        save_file({"x": torch.ones(2, 2)}, "x.safetensors")
        x = prefold.load("x.safetensors")["x"]
        for other in x.T, x[:1], x.view(torch.int32), x.clone(), torch.ones(2, 2):
            self.assertRaisesRegex(prefold.PrefoldError, "copy_", setattr, x, "data", other)

    def test_inference_mode(self):
        with torch.inference_mode():
            self.check(split(MOVEMENT), [torch.bfloat16])
            self.check(IN_PLACE.strip().splitlines(), FLOATS[1:2], are_statements=True)
