// A weight of dynamic shape is not folded. It passes through as it is held.
// RUN: %tensors write %t.in w:F32:3
// RUN: prefold fold %s --weights=%t.in --weights-out=%t.safetensors | FileCheck %s
// RUN: %tensors show %t.safetensors | grep 'w F32 .3. 1 2 3'
// RUN: prefold split %s --recipe=%t.recipe | FileCheck %s
// RUN: prefold apply %t.recipe --weights=%t.in --weights-out=%t.applied.safetensors
// RUN: cmp %t.safetensors %t.applied.safetensors
// RUN: prefold fold %s -o %t.inline --weights=%t.in --weights-as=inline
// RUN: prefold verify %s %t.inline --weights=%t.in
// RUN: %tensors write %t.half w:F16:3
// RUN: prefold apply %t.recipe --weights=%t.half --cast-weights --weights-out=%t.applied.safetensors
// RUN: cmp %t.safetensors %t.applied.safetensors

// CHECK: arith.negf
func.func @main(%w: tensor<?xf32> {prefold.weight = "w"}) -> tensor<?xf32> {
  %y = arith.negf %w : tensor<?xf32>
  return %y : tensor<?xf32>
}
