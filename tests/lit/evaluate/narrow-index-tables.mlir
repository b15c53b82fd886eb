// Arithmetic sees only the low bits of an index, also when it comes from a table.
// RUN: prefold fold %s --fold-all | FileCheck %s
// RUN: prefold fold %s --fold-all --evaluator=general | FileCheck %s

#map = affine_map<(i) -> (i)>

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  // CHECK: dense<[4, 3, 2, 5]> : tensor<4xi8>
  func.func @main() -> tensor<4xi8> {
    %x = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi8>
    // These are -1 to -4.
    %table = arith.constant dense<[4294967295, 4294967294, 4294967293, 4294967292]> : tensor<4xindex>
    %empty = tensor.empty() : tensor<4xi8>
    %y = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%table : tensor<4xindex>) outs(%empty : tensor<4xi8>) {
    ^bb0(%entry: index, %unused: i8):
      %c4 = arith.constant 4 : index
      %rest = arith.remsi %entry, %c4 : index
      %at = arith.addi %rest, %c4 : index
      %element = tensor.extract %x[%at] : tensor<8xi8>
      linalg.yield %element : i8
    } -> tensor<4xi8>
    return %y : tensor<4xi8>
  }
}
