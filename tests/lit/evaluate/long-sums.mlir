// Each sum starts from a number to which adding 1 makes no difference in its
// type, so that term by term it would stay as it is.
// RUN: prefold fold %s -o %t --fold-all --quiet && FileCheck %s < %t
// RUN: prefold fold %s --fold-all --quiet --evaluator=general | diff %t -
// RUN: prefold fold %s --fold-all --quiet --threads=1 --memory-limit=64KiB | diff %t -
// RUN: prefold verify %s %t --quiet

#all = affine_map<(i) -> (i)>
#none = affine_map<(i) -> ()>

// 2^24 + 512, 256 + 512, and 2^53 + 512.
// CHECK-LABEL: @types
// CHECK-DAG: dense<0x4B800100> : tensor<f32>
// CHECK-DAG: dense<7.680000e+02> : tensor<bf16>
// CHECK-DAG: dense<0x4340000000000100> : tensor<f64>
// CHECK-DAG: dense<(0x4B800100,-1.024000e+03)>
func.func @types() -> (tensor<f32>, tensor<bf16>, tensor<f64>, tensor<complex<f32>>) {
  %a = arith.constant dense<1.0> : tensor<512xf32>
  %a0 = arith.constant dense<16777216.0> : tensor<f32>
  %as = linalg.reduce { arith.addf } ins(%a : tensor<512xf32>) outs(%a0 : tensor<f32>) dimensions = [0]
  %b = arith.constant dense<1.0> : tensor<512xbf16>
  %b0 = arith.constant dense<256.0> : tensor<bf16>
  %bs = linalg.dot ins(%b, %b : tensor<512xbf16>, tensor<512xbf16>) outs(%b0 : tensor<bf16>) -> tensor<bf16>
  %c = arith.constant dense<1.0> : tensor<512xf64>
  %c0 = arith.constant dense<9007199254740992.0> : tensor<f64>
  %cs = linalg.reduce { arith.addf } ins(%c : tensor<512xf64>) outs(%c0 : tensor<f64>) dimensions = [0]
  %d = arith.constant dense<(1.0, -2.0)> : tensor<512xcomplex<f32>>
  %d0 = arith.constant dense<(16777216.0, 0.0)> : tensor<complex<f32>>
  %ds = linalg.reduce ins(%d : tensor<512xcomplex<f32>>) outs(%d0 : tensor<complex<f32>>) dimensions = [0]
    (%x: complex<f32>, %s: complex<f32>) {
      %t = complex.add %s, %x : complex<f32>
      linalg.yield %t : complex<f32>
    }
  return %as, %bs, %cs, %ds : tensor<f32>, tensor<bf16>, tensor<f64>, tensor<complex<f32>>
}

// Up to 256 terms, and a step that is no plain sum, go as they are written.
// CHECK-LABEL: @near_misses
// CHECK-COUNT-2: dense<0x4B800000> : tensor<f32>
func.func @near_misses() -> (tensor<f32>, tensor<f32>) {
  %start = arith.constant dense<16777216.0> : tensor<f32>
  %short = arith.constant dense<1.0> : tensor<256xf32>
  %a = linalg.reduce { arith.addf } ins(%short : tensor<256xf32>) outs(%start : tensor<f32>) dimensions = [0]
  %long = arith.constant dense<1.0> : tensor<512xf32>
  %b = linalg.reduce ins(%long : tensor<512xf32>) outs(%start : tensor<f32>) dimensions = [0]
    (%x: f32, %s: f32) {
      %t = arith.addf %s, %x : f32
      %u = arith.maximumf %t, %s : f32
      linalg.yield %u : f32
    }
  return %a, %b : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @special_values
// CHECK-DAG: dense<0x7F800000> : tensor<f32>
// CHECK-DAG: dense<-0.000000e+00> : tensor<f32>
func.func @special_values() -> (tensor<f32>, tensor<f32>) {
  %zero = arith.constant dense<-0.0> : tensor<f32>
  %infinite = arith.constant dense<0x7F800000> : tensor<512xf32>
  %a = linalg.reduce { arith.addf } ins(%infinite : tensor<512xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  %zeros = arith.constant dense<-0.0> : tensor<512xf32>
  %b = linalg.reduce { arith.addf } ins(%zeros : tensor<512xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  return %a, %b : tensor<f32>, tensor<f32>
}

// Only the second of the two rounds has a long sum, of which a mask drops half.
// CHECK-LABEL: @dynamic_in_a_loop
// CHECK: dense<0x4B800080>
func.func @dynamic_in_a_loop() -> tensor<f32> {
  %c256 = arith.constant 256 : index
  %c513 = arith.constant 513 : index
  %ones = arith.constant dense<1.0> : tensor<512xf32>
  %start = arith.constant dense<16777216.0> : tensor<f32>
  %r = scf.for %n = %c256 to %c513 step %c256 iter_args(%sum = %start) -> tensor<f32> {
    %part = tensor.extract_slice %ones[0] [%n] [1] : tensor<512xf32> to tensor<?xf32>
    %next = linalg.generic {indexing_maps = [#all, #none], iterator_types = ["reduction"]}
        ins(%part : tensor<?xf32>) outs(%sum : tensor<f32>) {
    ^bb0(%x: f32, %s: f32):
      %i = linalg.index 0 : index
      %counts = arith.cmpi ult, %i, %c256 : index
      %t = math.fma %x, %x, %s : f32
      %u = arith.select %counts, %t, %s : f32
      linalg.yield %u : f32
    } -> tensor<f32>
    scf.yield %next : tensor<f32>
  }
  return %r : tensor<f32>
}

// Each term is 2^-9, so not even a run of 256 of them would count: 2^24 + 4.
// CHECK-LABEL: @matrices
// CHECK: dense<0x4B800002> : tensor<2x3xf32>
func.func @matrices() -> tensor<2x3xf32> {
  %row = arith.constant dense<[0.001953125, -0.001953125]> : tensor<2xf32>
  %e = tensor.empty() : tensor<2x2048xf32>
  %signed = linalg.broadcast ins(%row : tensor<2xf32>) outs(%e : tensor<2x2048xf32>) dimensions = [1]
  %a = math.absf %signed : tensor<2x2048xf32>
  %b = arith.constant dense<1.0> : tensor<2048x3xf32>
  %start = arith.constant dense<16777216.0> : tensor<2x3xf32>
  %y = linalg.matmul ins(%a, %b : tensor<2x2048xf32>, tensor<2048x3xf32>) outs(%start : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %y : tensor<2x3xf32>
}

// CHECK-LABEL: @parallel_loop
// CHECK: dense<0x4B800100>
func.func @parallel_loop() -> tensor<f32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 512 : index
  %one = arith.constant 1.0 : f32
  %start = arith.constant 16777216.0 : f32
  %sum = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%start) -> f32 {
    scf.reduce(%one : f32) {
    ^bb0(%a: f32, %b: f32):
      %s = arith.addf %a, %b : f32
      scf.reduce.return %s : f32
    }
  }
  %t = tensor.from_elements %sum : tensor<f32>
  return %t : tensor<f32>
}

// CHECK-LABEL: @masked_by_a_branch
// CHECK: dense<1.024000e+03> : tensor<bf16>
func.func @masked_by_a_branch() -> tensor<bf16> {
  %ones = arith.constant dense<1.0> : tensor<1024xbf16>
  %start = arith.constant dense<0.0> : tensor<bf16>
  %zero = arith.constant 0.0 : bf16
  %r = linalg.reduce ins(%ones : tensor<1024xbf16>) outs(%start : tensor<bf16>) dimensions = [0] (%x: bf16, %sum: bf16) {
    %counts = arith.cmpf ogt, %x, %zero : bf16
    %next = scf.if %counts -> bf16 {
      %added = arith.addf %sum, %x : bf16
      scf.yield %added : bf16
    } else {
      scf.yield %sum : bf16
    }
    linalg.yield %next : bf16
  }
  return %r : tensor<bf16>
}

// CHECK-LABEL: @of_a_row_that_is_picked_later
// CHECK: dense<[1.024000e+03, 2.048000e+03]> : tensor<2xbf16>
func.func @of_a_row_that_is_picked_later(%i: index) -> tensor<bf16> {
  %column = arith.constant dense<[1.0, 2.0]> : tensor<2xbf16>
  %e = tensor.empty() : tensor<2x1024xbf16>
  %rows = linalg.broadcast ins(%column : tensor<2xbf16>) outs(%e : tensor<2x1024xbf16>) dimensions = [1]
  %start = arith.constant dense<0.0> : tensor<bf16>
  %row = tensor.extract_slice %rows[%i, 0] [1, 1024] [1, 1] : tensor<2x1024xbf16> to tensor<1024xbf16>
  %r = linalg.reduce { arith.addf } ins(%row : tensor<1024xbf16>) outs(%start : tensor<bf16>) dimensions = [0]
  return %r : tensor<bf16>
}
