// A reduction over nothing gives its init, and runs no step.
func.func @main() -> tensor<1xi8> {
  %nothing = arith.constant dense<> : tensor<1x0x16xi8>
  %init = arith.constant dense<61> : tensor<1xi8>
  %product = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i)>],
      iterator_types = ["parallel", "reduction", "reduction"]}
      ins(%nothing : tensor<1x0x16xi8>) outs(%init : tensor<1xi8>) {
  ^bb0(%x: i8, %sum: i8):
    %i = linalg.index 0 : index
    %divisor = arith.index_cast %i : index to i8
    %quotient = arith.ceildivsi %x, %divisor : i8
    %next = arith.muli %sum, %quotient : i8
    linalg.yield %next : i8
  } -> tensor<1xi8>
  return %product : tensor<1xi8>
}
