// A product of this size takes over ten milliseconds. Copying its result would
// take less than one.
// TIME: Estimated time under IREE on avx2: {{[1-9][0-9,]+}}{{(\.[0-9]+)?}} ms ->
!matrix = tensor<1024x1024xf32>
func.func @main(%x: !matrix, %w: !matrix {prefold.weight = "w"}) -> !matrix {
  %y = acme.matmul %x, %w : (!matrix, !matrix) -> !matrix
  return %y : !matrix
}
