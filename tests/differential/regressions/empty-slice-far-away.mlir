// A slice without elements reads nothing, wherever it starts.
func.func @main() -> tensor<2x0xi8> {
  %x = arith.constant dense<> : tensor<3x0xi8>
  %far = arith.constant 1000 : index
  %zero = arith.constant 0 : index
  %y = tensor.extract_slice %x[%far, %zero] [2, 0] [1, 1] : tensor<3x0xi8> to tensor<2x0xi8>
  return %y : tensor<2x0xi8>
}
