// Elements of four bits reach the file two to a byte, whatever lies on their way.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors w:U8:2x2:33,67,101,7
// RUN: prefold fold %s -o /dev/null --weights=in.safetensors --weights-out=out.safetensors

// RUN: prefold fold %s -o /dev/null --weights=in.safetensors --weights-out=in.safetensors
// RUN: cmp in.safetensors out.safetensors

// RUN: prefold convert out.safetensors -o copy.safetensors
// RUN: tail -c 4 copy.safetensors | od -An -tx1 | FileCheck %s
// CHECK: 51 62 73 04

func.func @transpose(%w: tensor<2x4xf4E2M1FN> {prefold.weight = "w"}) -> tensor<4x2xf4E2M1FN> {
  %empty = tensor.empty() : tensor<4x2xf4E2M1FN>
  %result = linalg.transpose ins(%w : tensor<2x4xf4E2M1FN>) outs(%empty : tensor<4x2xf4E2M1FN>) permutation = [1, 0]
  return %result : tensor<4x2xf4E2M1FN>
}
