"""Takes a PyTorch model through the exporter and Prefold to IREE."""

import torch
from iree_support import IreeTest
from prefold_export import export
from test_exporter_support import Function, tensors_of


class RouteTest(IreeTest):
    def setUp(self):
        super().setUp()
        torch.manual_seed(0)

    def exported(self, model, *arguments, flags=(), **options):
        """Returns the folded program of a module or a function."""
        module = model if isinstance(model, torch.nn.Module) else Function(model)
        result = export(module, self.folder / "model.mlir", *arguments, **options)
        return self.fold(result.program, *flags, weights=result.weights)

    def assert_agrees(self, binary, model, *inputs):
        want = tensors_of(model(*inputs))
        for got, tensor in zip(binary(*inputs, results=len(want)), want, strict=True):
            self.assert_close(got, tensor)
