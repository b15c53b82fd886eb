// DEFINE: %{fold} = prefold fold %s --fold-all -o %t
// RUN: %{fold} --max-work=1e6 --memory-limit=1MiB 2>&1 | FileCheck %s --check-prefix=FITS
// RUN: %{fold} --max-work=1e6 --memory-limit=1MiB --evaluator=general 2>&1 | FileCheck %s --check-prefix=FITS
// RUN: %{fold} --max-work=1e5 2>&1 | FileCheck %s --check-prefix=WORK
// RUN: %{fold} --max-work=1e5 --evaluator=general 2>&1 | FileCheck %s --check-prefix=WORK
// RUN: %{fold} --memory-limit=256KiB 2>&1 | FileCheck %s --check-prefix=MEMORY
// RUN: %{fold} --memory-limit=256KiB --evaluator=general 2>&1 | FileCheck %s --check-prefix=MEMORY

// FITS-NOT: warning
// FITS: kept 0
// WORK: 'linalg.generic' stays at run time (cost-limit). {{.*}}--max-work
// WORK: Folded 1 op
// MEMORY: 'linalg.generic' stays at run time (cost-limit). It needs 512.0 KiB of memory
// MEMORY: Folded 1 op

// 512 KiB, made by 262,144 scalar operations, and something small that folds anyway.
func.func @main() -> (tensor<131072xi32>, tensor<2xi32>) {
  %init = arith.constant dense<0> : tensor<131072xi32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%init : tensor<131072xi32>) {
  ^bb0(%out: i32):
    %i = linalg.index 0 : index
    %e = arith.index_cast %i : index to i32
    linalg.yield %e : i32
  } -> tensor<131072xi32>
  %small = arith.constant dense<[2, 3]> : tensor<2xi32>
  %1 = arith.muli %small, %small : tensor<2xi32>
  return %0, %1 : tensor<131072xi32>, tensor<2xi32>
}
