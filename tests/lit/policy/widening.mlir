// RUN: prefold explain %s --format=json | %decisions | FileCheck %s
// RUN: prefold explain %s --format=json --fold-widening | %decisions | FileCheck %s --check-prefix=ASKED
// RUN: prefold explain %s --format=json --fold-all | %decisions | FileCheck %s --check-prefix=ASKED
// RUN: prefold explain %s --format=json --fold-widening --max-growth=0 | %decisions | FileCheck %s --check-prefix=BUDGET
// ASKED-NOT: kept widens-weights
// ASKED: @dequantize arith.mulf hoisted
// ASKED-NOT: kept widens-weights
// BUDGET: @dequantize arith.mulf kept size-growth

// CHECK: @dequantize arith.sitofp kept widens-weights: It would take 4.0 KiB, and is widened from a tensor<1024xi8> of 1.0 KiB. [suggestion: Pass --fold-widening.]
// CHECK-NEXT: @dequantize arith.mulf kept widens-weights
func.func @dequantize(%q: tensor<1024xi8> {prefold.weight = "a"}) -> tensor<1024xf32> {
  %scale = arith.constant dense<0.5> : tensor<1024xf32>
  %wide = arith.sitofp %q : tensor<1024xi8> to tensor<1024xf32>
  %y = arith.mulf %wide, %scale : tensor<1024xf32>
  return %y : tensor<1024xf32>
}

// CHECK-NEXT: @small arith.sitofp hoisted
func.func @small(%q: tensor<1023xi8> {prefold.weight = "b"}) -> tensor<1023xf32> {
  %y = arith.sitofp %q : tensor<1023xi8> to tensor<1023xf32>
  return %y : tensor<1023xf32>
}

// CHECK-NEXT: @quantize_first arith.fptosi hoisted
// CHECK-NEXT: @quantize_first arith.sitofp kept widens-weights
func.func @quantize_first(%w: tensor<1024xf32> {prefold.weight = "c"}) -> tensor<1024xf32> {
  %q = arith.fptosi %w : tensor<1024xf32> to tensor<1024xi8>
  %y = arith.sitofp %q : tensor<1024xi8> to tensor<1024xf32>
  return %y : tensor<1024xf32>
}

// CHECK-NEXT: @narrow_again arith.extf absorbed
// CHECK-NEXT: @narrow_again arith.mulf absorbed
// CHECK-NEXT: @narrow_again arith.truncf hoisted
func.func @narrow_again(%w: tensor<1024xf16> {prefold.weight = "d"}) -> tensor<1024xf16> {
  %wide = arith.extf %w : tensor<1024xf16> to tensor<1024xf32>
  %square = arith.mulf %wide, %wide : tensor<1024xf32>
  %y = arith.truncf %square : tensor<1024xf32> to tensor<1024xf16>
  return %y : tensor<1024xf16>
}

// CHECK-NEXT: @no_larger arith.extsi absorbed
// CHECK-NEXT: @no_larger tensor.extract_slice hoisted
func.func @no_larger(%q: tensor<1024xi8> {prefold.weight = "e"}) -> tensor<256xi32> {
  %wide = arith.extsi %q : tensor<1024xi8> to tensor<1024xi32>
  %y = tensor.extract_slice %wide[0] [256] [1] : tensor<1024xi32> to tensor<256xi32>
  return %y : tensor<256xi32>
}

// The narrow value is read from inside the body, as in unpacking nibbles.
// CHECK-NEXT: @captured tensor.generate kept widens-weights
func.func @captured(%q: tensor<1024xi8> {prefold.weight = "f"}) -> tensor<1024xf32> {
  %y = tensor.generate {
  ^bb0(%i: index):
    %v = tensor.extract %q[%i] : tensor<1024xi8>
    %wide = arith.sitofp %v : i8 to f32
    tensor.yield %wide : f32
  } : tensor<1024xf32>
  return %y : tensor<1024xf32>
}

// CHECK-NEXT: @mask arith.select hoisted
func.func @mask(%m: tensor<1024xi1> {prefold.weight = "g"}, %w: tensor<1024xf32> {prefold.weight = "h"}) -> tensor<1024xf32> {
  %zero = arith.constant dense<0.0> : tensor<1024xf32>
  %y = arith.select %m, %w, %zero : tensor<1024xi1>, tensor<1024xf32>
  return %y : tensor<1024xf32>
}

// CHECK-NEXT: @forced arith.extf hoisted forced
func.func @forced(%w: tensor<1024xf16> {prefold.weight = "i"}) -> tensor<1024xf32> {
  %y = arith.extf %w {prefold.fold} : tensor<1024xf16> to tensor<1024xf32>
  return %y : tensor<1024xf32>
}
