// RUN: %python %S/../Inputs/check_ops.py %s

func.func private @data() -> tensor<4xi32> {
  %0 = arith.constant dense<[3, -1, 4, 15]> : tensor<4xi32>
  return %0 : tensor<4xi32>
}

func.func @for_swaps_tensors() -> (tensor<4xi32>, tensor<4xi32>) {
  %v = call @data() : () -> tensor<4xi32>
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c10 = arith.constant 10 : index
  %0:2 = scf.for %i = %c1 to %c10 step %c2 iter_args(%a = %v, %b = %v) -> (tensor<4xi32>, tensor<4xi32>) {
    %sum = arith.addi %a, %b : tensor<4xi32>
    scf.yield %b, %sum : tensor<4xi32>, tensor<4xi32>
  }
  return %0#0, %0#1 : tensor<4xi32>, tensor<4xi32>
}

func.func @for_never_runs() -> tensor<4xi32> {
  %v = call @data() : () -> tensor<4xi32>
  %c1 = arith.constant 1 : i8
  %c9 = arith.constant 9 : i8
  %0 = scf.for %i = %c9 to %c1 step %c1 iter_args(%a = %v) -> tensor<4xi32> : i8 {
    %sum = arith.addi %a, %a : tensor<4xi32>
    scf.yield %sum : tensor<4xi32>
  }
  return %0 : tensor<4xi32>
}

func.func @while_grows_a_tensor() -> tensor<?xi32> {
  %v = call @data() : () -> tensor<4xi32>
  %c0 = arith.constant 0 : index
  %c20 = arith.constant 20 : index
  %start = tensor.cast %v : tensor<4xi32> to tensor<?xi32>
  %0 = scf.while (%a = %start) : (tensor<?xi32>) -> tensor<?xi32> {
    %size = tensor.dim %a, %c0 : tensor<?xi32>
    %more = index.cmp slt(%size, %c20)
    scf.condition(%more) %a : tensor<?xi32>
  } do {
  ^bb0(%a: tensor<?xi32>):
    %square = arith.muli %a, %a : tensor<?xi32>
    %both = tensor.concat dim(0) %a, %square : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %both : tensor<?xi32>
  }
  return %0 : tensor<?xi32>
}

func.func @branches() -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %v = call @data() : () -> tensor<4xi32>
  %false = index.bool.constant false
  %c5 = arith.constant 5 : index
  %0 = scf.if %false -> tensor<4xi32> {
    scf.yield %v : tensor<4xi32>
  } else {
    %square = arith.muli %v, %v : tensor<4xi32>
    scf.yield %square : tensor<4xi32>
  }
  %1 = scf.index_switch %c5 -> tensor<4xi32>
  case 2 {
    scf.yield %v : tensor<4xi32>
  }
  case 5 {
    %sum = arith.addi %0, %v : tensor<4xi32>
    scf.yield %sum : tensor<4xi32>
  }
  default {
    scf.yield %0 : tensor<4xi32>
  }
  %2 = scf.execute_region -> tensor<4xi32> {
    %difference = arith.subi %v, %1 : tensor<4xi32>
    scf.yield %difference : tensor<4xi32>
  }
  %3 = arith.select %false, %v, %2 : tensor<4xi32>
  return %0, %1, %2, %3 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

func.func @forall() -> tensor<3x4xi32> {
  %v = call @data() : () -> tensor<4xi32>
  %e = tensor.empty() : tensor<3x4xi32>
  %0 = scf.forall (%i) in (3) shared_outs(%out = %e) -> tensor<3x4xi32> {
    %factor = arith.index_cast %i : index to i32
    %factors = tensor.splat %factor : tensor<4xi32>
    %row = arith.muli %v, %factors : tensor<4xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 4] [1, 1] : tensor<4xi32> into tensor<3x4xi32>
    }
  }
  return %0 : tensor<3x4xi32>
}

func.func @parallel() -> i32 {
  %v = call @data() : () -> tensor<4xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1 : i32
  %0 = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%one) -> i32 {
    %e = tensor.extract %v[%i] : tensor<4xi32>
    scf.reduce(%e : i32) {
    ^bb0(%a: i32, %b: i32):
      %product = arith.muli %a, %b : i32
      scf.reduce.return %product : i32
    }
  }
  return %0 : i32
}

func.func @affine_indices() -> tensor<7xindex> {
  %x = arith.constant -23 : index
  %y = arith.constant 47 : index
  %0 = affine.apply affine_map<(x)[y] -> (x floordiv 4 + (x ceildiv 5) * 100 + (x mod y) * 10000)>(%x)[%y]
  %1 = affine.min affine_map<(x, y) -> (x, y, 3)>(%x, %y)
  %2 = affine.max affine_map<(x, y) -> (x, y, 3)>(%x, %y)
  %3:3 = affine.delinearize_index %y into (4, 3, 5) : index, index, index
  %4 = affine.linearize_index [%3#2, %3#0] by (5, 7) : index
  %all = tensor.from_elements %0, %1, %2, %3#0, %3#1, %3#2, %4 : tensor<7xindex>
  return %all : tensor<7xindex>
}

func.func @affine_loops() -> (index, index) {
  %c0 = arith.constant 0 : index
  %0 = affine.for %i = 0 to 9 step 2 iter_args(%sum = %c0) -> index {
    %term = affine.if affine_set<(i) : (i - 3 >= 0)>(%i) -> index {
      affine.yield %i : index
    } else {
      affine.yield %c0 : index
    }
    %next = arith.addi %sum, %term : index
    affine.yield %next : index
  }
  %1 = affine.parallel (%i) = (0) to (5) reduce ("addi") -> i64 {
    %term = arith.index_cast %i : index to i64
    affine.yield %term : i64
  }
  %2 = arith.index_cast %1 : i64 to index
  return %0, %2 : index, index
}

func.func @tosa() -> (tensor<i32>, tensor<i32>) {
  %one = "tosa.const"() {values = dense<1> : tensor<i32>} : () -> tensor<i32>
  %limit = "tosa.const"() {values = dense<100> : tensor<i32>} : () -> tensor<i32>
  %0 = tosa.while_loop (%a = %one) : (tensor<i32>) -> tensor<i32> {
    %more = tosa.greater %limit, %a : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %more : tensor<i1>
  } do {
  ^bb0(%a: tensor<i32>):
    %twice = tosa.add %a, %a : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %twice : tensor<i32>
  }
  %over = tosa.greater %0, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %1 = tosa.cond_if %over : tensor<i1> -> tensor<i32> {
    %excess = tosa.sub %0, %limit : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %excess : tensor<i32>
  } else {
    tosa.yield %one : tensor<i32>
  }
  return %0, %1 : tensor<i32>, tensor<i32>
}
