// With an index of 32 bits, the signed shift gives -8 to 7. With 64, it would give 0 to 15.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors q:I32:64x64:305419896,-1698898192,253635900,-19088744,1985229328,7,-8
// RUN: prefold fold %s --max-growth=0 -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors

#all = affine_map<(i, j) -> (i, j)>

// CHECK: lift-to-narrow refused @main tensor.extract_slice: {{.*}}indices of fewer than 64 bits
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @main(%x: tensor<64x32xf64>, %q: tensor<64x64xi32> {prefold.weight = "q"}) -> tensor<64x32xf64> {
    %empty = tensor.empty() : tensor<64x64xf64>
    %w = linalg.generic {indexing_maps = [#all, #all], iterator_types = ["parallel", "parallel"]}
        ins(%q : tensor<64x64xi32>) outs(%empty : tensor<64x64xf64>) {
    ^bb0(%word: i32, %unused: f64):
      %c28 = arith.constant 28 : index
      %index = arith.index_castui %word : i32 to index
      %top = arith.shrsi %index, %c28 : index
      %byte = arith.index_cast %top : index to i8
      %field = arith.extsi %byte : i8 to i32
      %real = arith.sitofp %field : i32 to f64
      linalg.yield %real : f64
    } -> tensor<64x64xf64>
    %half = tensor.extract_slice %w[0, 32] [64, 32] [1, 1] : tensor<64x64xf64> to tensor<64x32xf64>
    %y = arith.mulf %half, %x : tensor<64x32xf64>
    return %y : tensor<64x32xf64>
  }
}
