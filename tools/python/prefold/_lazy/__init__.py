"""Lazy PyTorch tensors. Only this package imports PyTorch.

`tensor` takes each call of an aten op. A rule in `elementwise`, `reductions`, `assembly` or `views`
adds nodes to a `graph` of upstream ops, and `recipe` cuts that graph into steps.

The rules follow PyTorch's CPU kernels, which round in other places than its decompositions and
torch-mlir's lowerings do. An op without a rule is refused.
"""
