// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write good.safetensors w:I32:2 + bad.safetensors w:I32:2:3,0
// RUN: prefold split %s -o split.mlir --recipe=recipe.mlir
// RUN: prefold apply recipe.mlir --weights=good.safetensors --weights-out=out.safetensors
// RUN: %tensors show out.safetensors | grep 'w.folded I32 .2. 1 0'

// The program is fixed by then, so `apply` can only fail.
// RUN: %exits 1 prefold apply recipe.mlir --weights=bad.safetensors --weights-out=none.safetensors | FileCheck %s --check-prefix=APPLY
// RUN: not ls none.safetensors

// `fold` keeps the op, and stores what feeds it.
// RUN: prefold fold %s --weights=bad.safetensors --weights-out=out.safetensors | FileCheck %s
// RUN: %tensors show out.safetensors | FileCheck %s --check-prefix=FILE
// FILE: w I32 [2] 3 0
// FILE-NEXT: w.folded I32 [2] 9 0

// CHECK-NOT: arith.muli
// CHECK: arith.divsi
func.func @main(%w: tensor<2xi32> {prefold.weight = "w"}) -> tensor<2xi32> {
  %square = arith.muli %w, %w : tensor<2xi32>
  // APPLY: traps.mlir:[[@LINE+1]]:8: error: 'arith.divsi' cannot be evaluated for weight "w.folded" (traps)
  %y = arith.divsi %w, %square : tensor<2xi32>
  return %y : tensor<2xi32>
}
