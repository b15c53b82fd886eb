"""The exporter writes the forms that every supported IREE computes rightly."""

import numpy as np
import torch
import transformers
from export_support import RouteTest
from test_exporter_support import TINY
from torch.nn import functional


def extrema(x):
    return (
        x.amax(1),
        (-x).amin(1),
        x.max(1),
        (-x).argmin(1),
        x[0].max(),
        x[:1].logsumexp(1),
        x[:1].log_softmax(1),
        x.softmax(1),
        x.softmax(0),
    )


def negative_rows(length):
    """Each is far enough below 0 for its exponential to vanish."""
    x = -200 - 9 * torch.rand(4, length)
    x[1], x[2, 5], x[2, 9] = -torch.inf, torch.nan, torch.nan
    return x


class Scaled(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = torch.nn.Parameter(torch.tensor(1.5))
        self.shift = torch.nn.Buffer(torch.tensor(-0.25), persistent=False)

    def forward(self, x):
        return x * self.scale + self.shift, x * self.scale.exp()


class ValuesTest(RouteTest):
    def check(self, model, example, *others, **options):
        def check(binary):
            for x in example, *others:
                self.assert_agrees(binary, model, x)

        self.under_each_iree(self.exported(model, [example], **options), check)

    def test_extrema_along_a_static_axis(self):
        self.check(extrema, negative_rows(13))

    def test_extrema_along_a_dynamic_axis(self):
        self.check(extrema, negative_rows(13), negative_rows(197), dynamic=[{1: "length"}])

    def test_pooling_of_negative_values(self):
        def pools(x):
            return [functional.max_pool2d(x, size, 1) for size in [(1, 13), (13, 13), (3, 3)]]

        self.check(pools, -1 - torch.rand(1, 3, 13, 13))

    def test_a_window_that_fits_once_and_leaves_a_rest(self):
        weight = torch.randn(3, 3, 6, 6)

        def windows(x):
            return (
                functional.avg_pool2d(x, 32, ceil_mode=True),
                functional.max_pool2d(x, (6, 2)),
                functional.conv2d(x, weight, stride=6),
                functional.conv2d(x, weight[:, :1], stride=6, groups=3),
                functional.conv1d(x[:, :, 0], weight[:, :, 0, :3], stride=6, dilation=3),
            )

        self.check(windows, torch.randn(1, 3, 7, 10))

    def test_a_shift_that_is_longer_than_its_axis(self):
        self.check(lambda x: (x.roll(7, 0), x.roll((-4, 5), (0, 1)), x.roll(4)), torch.randn(3, 5))

    def test_weights_without_axes(self):
        self.check(Scaled(), torch.randn(5))


class GenerateTest(RouteTest):
    def test_padding_that_is_used_up_or_on_the_right(self):
        config = transformers.AutoConfig.for_model("gpt2", **TINY | {"num_hidden_layers": 1})
        model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")
        ids, mask = np.array([[0, 0, 5, 6], [0, 7, 8, 9]]), np.array([[0, 0, 1, 1], [0, 1, 1, 1]])
        token = np.array([[3], [4]])
        want = model.eval()(torch.tensor([[7, 8, 9, 4]])).logits[0, -1].detach()

        def check(binary):
            _, *state = binary(ids, mask, function="prefill", results=4)
            logits, *state = binary(token, *state, function="step", results=4)
            self.assert_close(logits[1], want)
            self.assert_stops("needs a place of padding", binary, token, *state, function="step")
            self.assert_stops("padded on the left", binary, ids, mask[:, ::-1], function="prefill")

        folded = self.exported(model, generate=True, batch_size=2, sequence_length=4)
        self.under_each_iree(folded, check)
