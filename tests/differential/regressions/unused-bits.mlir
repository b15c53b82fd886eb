// A kernel stores only five of the eight bytes of an i33. The other three must
// end as zeros, even in memory that held something else.
func.func @main() -> (tensor<8xi64>, tensor<8xi33>) {
  %ones = arith.constant dense<[-1, -2, -3, -4, -5, -6, -7, -8]> : tensor<8xi64>
  %dirty = arith.addi %ones, %ones : tensor<8xi64>
  %x = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi33>
  %twice = tensor.concat dim(0) %x, %x : (tensor<4xi33>, tensor<4xi33>) -> tensor<8xi33>
  return %dirty, %twice : tensor<8xi64>, tensor<8xi33>
}
