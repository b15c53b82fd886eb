"""A decoder generates in each type that it can be stored in, on a CPU without bf16."""

import numpy as np
import torch
import transformers
from commands import run
from export_support import RouteTest
from iree_support import IREES
from prefold_export import export
from test_exporter_support import TINY

# Smaller int4 weights would not stay in words.
SIZES = TINY | {"hidden_size": 128, "num_hidden_layers": 1, "num_key_value_heads": 2}
TEXT = torch.tensor([[3, 14, 15, 9, 26, 5]])
# The logits and the mask, and a tail and blocks for the keys and for the values.
RESULTS = 6


class TypesTest(RouteTest):
    def stored(self, flag):
        config = transformers.LlamaConfig(**SIZES, tie_word_embeddings=True)
        transformers.LlamaForCausalLM(config).bfloat16().save_pretrained(self.folder / "saved")
        run("prefold", "convert", self.folder / "saved", "-o", self.folder / "stored", flag)
        model = transformers.AutoModelForCausalLM.from_pretrained(
            self.folder / "stored", dtype=torch.float32
        )
        with torch.no_grad():
            return model(TEXT).logits

    def folded(self, **options):
        result = export(str(self.folder / "stored"), self.folder / "model.mlir", **options)
        self.assertFalse(result.cast_weights)
        return self.fold(result.program, "--optimize-for=avx2", weights=result.weights)

    def check(self, flag, versions=("newest",)):
        want = self.stored(flag)

        def generate(binary):
            prompt = TEXT[:, :4], torch.ones_like(TEXT[:, :4])
            logits, *state = binary(*prompt, function="prefill", results=RESULTS)
            self.assert_close(logits, want[:, 3])
            for k in 4, 5:
                logits, *state = binary(TEXT[:, k, None], *state, function="step", results=RESULTS)
                self.assert_close(logits, want[:, k])

        program = self.folded(generate=True, dynamic=True, batch_size=1)
        for version in versions:
            with self.subTest(iree=version):
                generate(self.compile(IREES[version], program, "haswell"))

    def test_f32(self):
        self.check("--dtype=f32")

    def test_f16(self):
        self.check("--dtype=f16")

    def test_bf16(self):
        self.check("--dtype=bf16")

    def test_int8(self):
        self.check("--quantize=int8")

    def test_int4(self):
        self.check("--quantize=int4", IREES)

    def test_a_dynamic_main_that_computes_in_bf16(self):
        want = self.stored("--quantize=int4").numpy()
        binary = self.compile(IREES["newest"], self.folded(dynamic=True), "haswell")
        # NumPy's files have no bf16, so the result comes as bare bytes.
        inputs = [f"--input=1x6xi64={' '.join(map(str, x))}" for x in (TEXT[0].tolist(), [1] * 6)]
        flags = f"--module={binary.file}", f"--parameters=model={binary.parameters}", *inputs
        run(binary.tools / "iree-run-module", *flags, f"--output=@{self.folder / 'logits.bin'}")
        got = (np.fromfile(self.folder / "logits.bin", np.uint16).astype(np.uint32) << 16).view(
            "f4"
        )
        np.testing.assert_allclose(got.reshape(want.shape), want, atol=0.1 * np.abs(want).max())
