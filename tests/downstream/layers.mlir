// test.sh holds the output of each tool against the lines with its prefix.

acme.global "private" @codes

// The target tiles each of the dialect's products by its number of rows.
// REPORT-DAG: stored: tensor<4x8x4x2xf32>
// REPORT-DAG: stored: tensor<2x8x8x2xf32>

// A flag packs them too, and the op around them stays as it is written.
// PACKED-LABEL: func.func @rows
// PACKED-NOT: acme.matmul
// PACKED: linalg.mmt4d {{.*}} tensor<4x16x2x1xf32>, tensor<2x16x8x1xf32>
// PACKED: acme.square
func.func @rows(%x: tensor<8x16xf32>) -> tensor<8x16xf32> {
  %flat = func.call @count() : () -> tensor<256xf32>
  %w = acme.view %flat : (tensor<256xf32>) -> tensor<16x16xf32>
  %y = acme.matmul %x, %w : (tensor<8x16xf32>, tensor<16x16xf32>) -> tensor<8x16xf32>
  %squares = acme.square %y : tensor<8x16xf32>
  return %squares : tensor<8x16xf32>
}

func.func @row(%x: tensor<1x16xf32>) -> tensor<1x16xf32> {
  %flat = func.call @count() : () -> tensor<256xf32>
  %w = acme.view %flat : (tensor<256xf32>) -> tensor<16x16xf32>
  %y = acme.matmul %x, %w : (tensor<1x16xf32>, tensor<16x16xf32>) -> tensor<1x16xf32>
  return %y : tensor<1x16xf32>
}

func.func private @count() -> tensor<256xf32> {
  %counts = tensor.generate {
  ^bb0(%i: index):
    %integer = arith.index_cast %i : index to i32
    %float = arith.sitofp %integer : i32 to f32
    tensor.yield %float : f32
  } : tensor<256xf32>
  return %counts : tensor<256xf32>
}

// The dialect's own pack rises above the cast, and the weight stays narrow.
// REPORT-DAG: stored: tensor<16x16x4xi8>
func.func @panels() -> tensor<16x16x4xf32> {
  %flat = acme.load @codes : tensor<1024xi8>
  %codes = acme.view %flat : (tensor<1024xi8>) -> tensor<16x64xi8>
  %wide = arith.uitofp %codes : tensor<16x64xi8> to tensor<16x64xf32>
  %panels = acme.tile %wide : (tensor<16x64xf32>) -> tensor<16x16x4xf32>
  return %panels : tensor<16x16x4xf32>
}

// With ones on the left, column 3 sums to 16 * 3 + 16 * 120 = 1968. Element
// [2, 1, 3] of the panels is 1 * 64 + 2 * 4 + 3. So this is 1968^2 + 1968 + 75.
// RESULT: 3.875067e+06
func.func @main() -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %many = arith.constant dense<1.0> : tensor<8x16xf32>
  %one = arith.constant dense<1.0> : tensor<1x16xf32>
  %rows = call @rows(%many) {prefold.keep} : (tensor<8x16xf32>) -> tensor<8x16xf32>
  %row = call @row(%one) {prefold.keep} : (tensor<1x16xf32>) -> tensor<1x16xf32>
  %panels = call @panels() {prefold.keep} : () -> tensor<16x16x4xf32>
  %a = tensor.extract %rows[%c2, %c3] : tensor<8x16xf32>
  %b = tensor.extract %row[%c0, %c3] : tensor<1x16xf32>
  %c = tensor.extract %panels[%c2, %c1, %c3] : tensor<16x16x4xf32>
  %ab = arith.addf %a, %b : f32
  %sum = arith.addf %ab, %c : f32
  return %sum : f32
}
