"""A dynamic program is right at each size, or asserts."""

import torch
import transformers
from export_support import RouteTest
from prefold_export import ExportError
from test_exporter_support import TINY, tokens
from torch.nn import functional

AXES = [{0: "batch", 2: "length"}]


def sample(batch, length):
    return torch.randn(batch, 3, length)


class SizesTest(RouteTest):
    def check(self, model, right, stops=(), needs=""):
        """Exports with a batch of 2 and a length of 8, and runs at each other pair."""

        def check(binary):
            for sizes in right:
                self.assert_agrees(binary, model, sample(*sizes))
            for sizes in stops:
                self.assert_stops(f"the program needs {needs}", binary, sample(*sizes))

        self.under_each_iree(self.exported(model, [sample(2, 8)], dynamic=AXES), check)

    def test_a_computed_size_of_one_broadcasts(self):
        def biased(x):
            return x + x[..., :1][..., max(0, 1 - x.shape[2]) :]

        self.check(biased, right=[(1, 1), (3, 5)])

    def test_a_size_that_is_one_only_in_the_example(self):
        self.check(lambda x: x + x[..., : x.shape[2] // 8], right=[(1, 9)], stops=[(1, 16)])

    def test_a_slice_that_is_longer_than_the_axis(self):
        self.check(lambda x: x[..., -4:] * 2, right=[(1, 4), (3, 9)], stops=[(2, 3)])

    def test_adaptive_pooling(self):
        def pool(x):
            return functional.adaptive_avg_pool1d(x, 2)

        self.check(pool, right=[(1, 8)], stops=[(2, 12), (2, 7)])

    def test_a_branch_on_size_one(self):
        def branch(x):
            # This makes PyTorch ask about size 1 first, for the strides.
            x = x.transpose(0, 2).contiguous()
            return x * 2 if x.shape[2] == 1 else x

        self.check(branch, right=[(2, 1), (3, 5)], stops=[(1, 5)], needs="batch != 1")

    def test_a_squeeze_of_a_dynamic_axis(self):
        self.check(lambda x: x.squeeze(2) * 2, [(1, 2)], stops=[(2, 1)], needs="length != 1")

    def test_a_branch_on_the_remainder_of_a_negative_number(self):
        def branch(x):
            return x * 2 if (9 - x.shape[2]) % 4 < 2 else x

        self.check(branch, right=[(1, 9), (1, 12)], stops=[(1, 10)])

    def test_positions_beyond_their_table(self):
        table = torch.randn(10, 3)

        def embed(x):
            return x + functional.embedding(torch.arange(x.shape[2]) + 1, table).T

        self.check(embed, right=[(1, 9)], stops=[(1, 10)], needs="length < 10")

    def test_a_margin_that_becomes_negative(self):
        self.check(lambda x: functional.pad(x, (0, 10 - x.shape[2])), [(1, 10)], stops=[(1, 11)])

    def test_what_only_chooses_a_layout_limits_no_size(self):
        weight = torch.randn(3, 3, 3)

        def layers(x):
            y = x.clone()
            y[..., 0] = 1
            y[:, :1].copy_(x[:, 2:])
            return (
                functional.group_norm(functional.conv1d(y, weight, padding=1), 1),
                functional.linear(x.transpose(1, 2), weight[0]).flatten(1),
                torch.cat([x[..., :1], x[..., :-1]], 2),
                functional.conv2d(x[:, None, None, :, 0].movedim(3, 1), weight[:, :, :1, None]),
                x.roll(3, 2),
                functional.pad(x, (2, -1)),
            )

        self.check(layers, right=[(1, 1), (3, 2), (1, 3), (3, 11)])


class TransformersTest(RouteTest):
    def check(self, family, **settings):
        settings = TINY | {"num_hidden_layers": 1, "use_cache": False} | settings
        config = transformers.AutoConfig.for_model(family, **settings)
        model = transformers.AutoModel.from_config(config, attn_implementation="eager").eval()

        def forward(input_ids, attention_mask):
            return model(input_ids=input_ids, attention_mask=attention_mask)

        def check(binary):
            for batch, length in (1, 1), (3, 1), (1, 2), (2, 4), (3, 21):
                self.assert_agrees(binary, forward, *tokens(batch, length).values())

        self.under_each_iree(self.exported(model, dynamic=True), check)

    def test_mpt_whose_bias_has_one_row(self):
        self.check("mpt")

    def test_mistral_with_a_sliding_window(self):
        self.check("mistral", num_key_value_heads=2, sliding_window=4)

    def test_positions_that_start_after_a_padding_token_of_zero(self):
        settings = {"num_hidden_layers": 1, "max_position_embeddings": 12, "pad_token_id": 0}
        model = transformers.RobertaModel(transformers.RobertaConfig(**TINY | settings))
        with self.assertRaisesRegex(ExportError, "limit is 11"):
            self.exported(model, sequence_length=12)
