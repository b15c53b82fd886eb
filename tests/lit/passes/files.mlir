// The passes read and write the files that the command does.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors w:F32:4 + other.safetensors model.w:F32:4
// RUN: prefold fold %s -o fold.mlir --weights=in.safetensors --weights-out=fold.safetensors --report=fold.json
// RUN: prefold-opt %s --prefold-pipeline='weights=in.safetensors weights-out=pass.safetensors report=pass.json,pass.html' | FileCheck %s
// RUN: cmp fold.safetensors pass.safetensors && cmp fold.json pass.json && test -s pass.html
// CHECK: prefold.weight = "w.folded"
// CHECK-NOT: arith.negf

// RUN: prefold-opt %s --prefold-hoist='weights=in.safetensors weights-out=halves.safetensors' -o hoisted.mlir
// RUN: not test -e halves.safetensors
// RUN: prefold-opt hoisted.mlir --prefold-evaluate='weights=in.safetensors weights-out=halves.safetensors' | FileCheck %s
// RUN: %tensors show halves.safetensors | FileCheck %s --check-prefix=VALUES
// VALUES: w.folded{{.*}}-1{{.*}}-2{{.*}}-3{{.*}}-4

// RUN: prefold-opt %s --prefold-pipeline='weights=other.safetensors weights-prefix=model. weights-out=folder' | FileCheck %s
// RUN: cmp fold.safetensors folder/model.safetensors

// RUN: prefold-opt %s --prefold-pipeline='weights=in.safetensors weights-as=inline' | FileCheck %s --check-prefix=INLINE
// INLINE: dense<[-1.0

// A printed pipeline keeps its files.
// RUN: prefold-opt %s --prefold-pipeline='weights=in.safetensors weights-out=again.safetensors' --dump-pass-pipeline -o /dev/null 2>&1 | tail -n +2 | tr -d '\n' > pipeline
// RUN: rm again.safetensors && xargs -0 -a pipeline prefold-opt %s --pass-pipeline | FileCheck %s
// RUN: cmp fold.safetensors again.safetensors

// RUN: cp in.safetensors before
// RUN: not prefold-opt %s --prefold-pipeline='weights=in.safetensors' 2>&1 | FileCheck %s --check-prefix=HALF
// HALF: --weights needs --weights-out
// RUN: not prefold-opt %s --prefold-pipeline='weights=in.safetensors weights-out=in.safetensors' 2>&1 | FileCheck %s --check-prefix=SAME
// SAME: a pass cannot replace the checkpoint that it reads
// RUN: not prefold-opt %s --prefold-pipeline='weights=none.safetensors weights-out=new.safetensors' 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: {{.*}}none.safetensors
// RUN: cmp before in.safetensors && not test -e new.safetensors

// RUN: echo 'module {} module {}' | not prefold-opt --pass-pipeline='builtin.module(builtin.module(prefold-pipeline{report=two.json}))' 2>&1 | FileCheck %s --check-prefix=TWO
// TWO: would write its files for a second module

func.func @main(%w: tensor<4xf32> {prefold.weight = "w"}) -> tensor<4xf32> {
  %y = arith.negf %w : tensor<4xf32>
  return %y : tensor<4xf32>
}
