// RUN: prefold explain %s --max-growth=0 | FileCheck %s --check-prefix=TEXT
// TEXT: size-growth: linalg.transpose at head.py:7:1
// TEXT-NEXT: reads wte.weight (24 B), kept alive by tensor.extract_slice at embed.py:3:1
// TEXT-NEXT: grow the module by 24 B
// TEXT: --max-growth=24

// RUN: prefold explain %s --max-growth=0 --why=wte.weight | FileCheck %s --check-prefix=TIED
// RUN: prefold explain %s --max-growth=0 --why=head.py:7 | FileCheck %s --check-prefix=TIED
// RUN: prefold explain %s --max-growth=0 --why=model.py:30 | FileCheck %s --check-prefix=TIED
// TIED-DAG: size-growth
// TIED-DAG: tensor.extract_slice at embed.py:3

// RUN: prefold explain %s --why=chain.py:2 | FileCheck %s --check-prefix=CHAIN
// CHAIN: arith.mulf at chain.py:2
// CHAIN: arith.negf at chain.py:1
// CHAIN: ml_program.global_load

// RUN: prefold explain %s --why=@state | FileCheck %s --check-prefix=SYMBOL
// SYMBOL: mutable-global

// RUN: not prefold explain %s --why=wte.wieght 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: {{.*}}wte.wieght
// NONE: wte.weight

// `explain` is `fold` without the writing.
// RUN: rm -rf %t.out && %tensors write %t.safetensors wte.weight:F32:3x2
// RUN: prefold fold %s -o %t.mlir --weights=%t.safetensors --weights-out=%t.out --report=%t.json
// RUN: prefold explain %s --weights=%t.safetensors --format=json | diff %t.json -
// RUN: prefold explain %s --format=json | diff %t.json -

ml_program.global private mutable @state(dense<1.0> : tensor<2xf32>) : tensor<2xf32>

func.func @main(%id: index, %w: tensor<3x2xf32> {prefold.weight = "wte.weight"}) -> (tensor<2xf32>, tensor<2x3xf32>, tensor<2xf32>) {
  %row = tensor.extract_slice %w[%id, 0] [1, 2] [1, 1] : tensor<3x2xf32> to tensor<2xf32> loc("embed.py":3:1)
  %e = tensor.empty() : tensor<2x3xf32>
  %head = linalg.transpose ins(%w : tensor<3x2xf32>) outs(%e : tensor<2x3xf32>) permutation = [1, 0] loc(callsite("head.py":7:1 at "model.py":30:1))
  %state = ml_program.global_load @state : tensor<2xf32>
  %a = arith.negf %state : tensor<2xf32> loc("chain.py":1:1)
  %b = arith.mulf %a, %a : tensor<2xf32> loc("chain.py":2:1)
  return %row, %head, %b : tensor<2xf32>, tensor<2x3xf32>, tensor<2xf32>
}
