"""Lazy PyTorch tensors. Only this package imports PyTorch.

`tensor` takes each call of an aten op. A rule in `elementwise`, `reductions`, `assembly` or `views`
adds nodes to a `graph` of upstream ops, and `recipe` cuts that graph into steps. A rule in
`composites` or `resampling` calls other ops instead.

The rules follow PyTorch's CPU kernels, which round in other places than its decompositions and
torch-mlir's lowerings do. An op without a rule is refused.
"""
