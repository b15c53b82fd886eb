// Each reason that needs no flag: a case that it stops, then a near one that
// folds.
// RUN: %fold %s %t | FileCheck %s

!t = tensor<2xi32>

// CHECK: @pinned arith.addi hoisted feeds-runtime
// CHECK-NEXT: @pinned arith.muli kept pinned: {{.*}} [suggestion: Remove prefold.keep.]
// CHECK-NEXT: @pinned arith.subi kept pinned: {{.*}} [caused_by: arith.muli]
// CHECK-NEXT: @pinned arith.muli hoisted feeds-runtime
func.func @pinned() -> (!t, !t) {
  %w = arith.constant dense<[1, 2]> : !t
  %a = arith.addi %w, %w : !t
  %pinned = arith.muli %a, %a {prefold.keep} : !t
  %below = arith.subi %pinned, %w : !t
  %free = arith.muli %a, %a : !t
  return %below, %free : !t, !t
}

// CHECK-NEXT: @forced linalg.fill hoisted forced
// CHECK-NEXT: @forced linalg.fill kept not-leaf
func.func @forced() -> (!t, !t) {
  %one = arith.constant 1 : i32
  %e = tensor.empty() : !t
  %forced = linalg.fill {prefold.fold} ins(%one : i32) outs(%e : !t) -> !t
  %plain = linalg.fill ins(%one : i32) outs(%e : !t) -> !t
  return %forced, %plain : !t, !t
}

// CHECK-NEXT: @absorbed arith.addi absorbed inside-hoisted
// CHECK-NEXT: @absorbed arith.muli hoisted feeds-runtime
// CHECK-NEXT: @absorbed arith.subi kept runtime-input: {{.*}} [caused_by: argument]
// CHECK-NOT: arith.xori
func.func @absorbed(%x: !t) -> !t {
  %w = arith.constant dense<[3, 4]> : !t
  %a = arith.addi %w, %w : !t
  %b = arith.muli %a, %a : !t
  %c = arith.subi %x, %b : !t
  %y = arith.xori %c, %x : !t
  return %y : !t
}

// CHECK: @mutable arith.addi kept mutable-global: {{.*}} [caused_by: ml_program.global_load]
// CHECK-NEXT: @mutable arith.muli kept mutable-global: {{.*}} [caused_by: ml_program.global_load]
// CHECK-NEXT: @mutable arith.addi hoisted
ml_program.global private mutable @state(dense<[5, 6]> : !t) : !t
ml_program.global private @fixed(dense<[5, 6]> : !t) : !t
func.func @mutable(%x: !t) -> (!t, !t) {
  %state = ml_program.global_load @state : !t
  %a = arith.addi %state, %state : !t
  %first_listed = arith.muli %x, %a : !t
  %fixed = ml_program.global_load @fixed : !t
  %b = arith.addi %fixed, %fixed : !t
  return %first_listed, %b : !t, !t
}

// CHECK-NEXT: @target tensor.from_elements kept target-dependent: {{.*}} [caused_by: vector.vscale]
// CHECK-NEXT: @target tensor.from_elements kept target-dependent: {{.*}} [caused_by: gpu.thread_id]
// CHECK-NEXT: @target tensor.from_elements kept target-dependent: {{.*}} [caused_by: index.sizeof]
// CHECK-NEXT: @target tensor.from_elements hoisted
func.func @target() -> (tensor<1xindex>, tensor<1xindex>, tensor<1xindex>, tensor<1xindex>) {
  %scale = vector.vscale
  %thread = gpu.thread_id x
  %width = index.sizeof
  %four = index.constant 4
  %a = tensor.from_elements %scale : tensor<1xindex>
  %b = tensor.from_elements %thread : tensor<1xindex>
  %c = tensor.from_elements %width : tensor<1xindex>
  %d = tensor.from_elements %four : tensor<1xindex>
  return %a, %b, %c, %d : tensor<1xindex>, tensor<1xindex>, tensor<1xindex>, tensor<1xindex>
}

// CHECK-NEXT: @effects func.call kept side-effects: The callee has no body
// CHECK-NEXT: @effects func.call kept side-effects: It calls memref.alloc.
// CHECK-NEXT: @effects func.call hoisted
func.func private @external(!t) -> !t
func.func private @allocates(%a: !t) -> !t {
  %buffer = memref.alloc() : memref<2xi32>
  return %a : !t
}
func.func private @pure(%a: !t) -> !t {
  return %a : !t
}
func.func @effects() -> (!t, !t, !t) {
  %w = arith.constant dense<[7, 8]> : !t
  %a = call @external(%w) : (!t) -> !t
  %b = call @allocates(%w) : (!t) -> !t
  %c = call @pure(%w) : (!t) -> !t
  return %a, %b, %c : !t, !t, !t
}

// Freedom from effects is not enough.
// CHECK-NEXT: @opt_in builtin.unrealized_conversion_cast kept not-hoistable
// CHECK-NEXT: @opt_in tensor.bitcast hoisted
func.func @opt_in() -> (tensor<2xui32>, tensor<2xui32>) {
  %w = arith.constant dense<[9, 10]> : !t
  %a = builtin.unrealized_conversion_cast %w : !t to tensor<2xui32>
  %b = tensor.bitcast %w : !t to tensor<2xui32>
  return %a, %b : tensor<2xui32>, tensor<2xui32>
}

// CHECK-NEXT: @missing arith.subi kept missing-data: {{.*}} without eliding
// CHECK-NEXT: @missing arith.addi kept missing-data: {{.*}} --weights
// CHECK-NEXT: @missing arith.addi kept missing-data: {{.*}} --outline-arguments
// CHECK-NEXT: @missing arith.addi hoisted
func.func @missing(%named: !t {prefold.weight = "w"}, %late: !t {jax.const}) -> (!t, !t, !t, !t) {
  %one = arith.constant dense_resource<__elided__> : !t
  %other = arith.constant dense_resource<__elided__> : !t
  %present = arith.constant dense_resource<present> : !t
  %a = arith.subi %one, %other : !t
  %b = arith.addi %named, %named : !t
  %c = arith.addi %late, %late : !t
  %d = arith.addi %present, %present : !t
  return %a, %b, %c, %d : !t, !t, !t, !t
}

// CHECK-NEXT: @unranked tensor.cast kept dynamic-shape
func.func @unranked() -> tensor<*xi32> {
  %w = arith.constant dense<[11, 12]> : !t
  %y = tensor.cast %w : !t to tensor<*xi32>
  return %y : tensor<*xi32>
}

// CHECK-NEXT: @undefined arith.addi kept undefined-contents
// CHECK-NEXT: @undefined arith.addi kept undefined-contents: {{.*}} [caused_by: ub.poison]
// CHECK-NEXT: @undefined tensor.insert_slice kept undefined-contents
// CHECK-NEXT: @undefined tensor.insert_slice absorbed
// CHECK-NEXT: @undefined tensor.insert_slice hoisted
func.func @undefined() -> (!t, !t, tensor<4xi32>, tensor<4xi32>) {
  %w = arith.constant dense<[13, 14]> : !t
  %e = tensor.empty() : !t
  %a = arith.addi %w, %e : !t
  %poison = ub.poison : !t
  %b = arith.addi %w, %poison : !t
  %long = tensor.empty() : tensor<4xi32>
  %partly = tensor.insert_slice %w into %long[1] [2] [1] : !t into tensor<4xi32>
  %half = tensor.insert_slice %w into %long[0] [2] [1] : !t into tensor<4xi32>
  %wholly = tensor.insert_slice %w into %half[2] [2] [1] : !t into tensor<4xi32>
  return %a, %b, %partly, %wholly : !t, !t, tensor<4xi32>, tensor<4xi32>
}

// What feeds the op that traps still folds.
// CHECK-NEXT: @traps arith.subi hoisted
// CHECK-NEXT: @traps arith.divsi kept traps
// CHECK-NEXT: @traps arith.addi kept traps: {{.*}} [caused_by: arith.divsi]
// CHECK-NEXT: @traps arith.divsi hoisted
func.func @traps() -> (!t, !t) {
  %w = arith.constant dense<[15, 16]> : !t
  %v = arith.constant dense<[1, 16]> : !t
  %has_zero = arith.subi %w, %v : !t
  %bad = arith.divsi %w, %has_zero : !t
  %below = arith.addi %bad, %w : !t
  %good = arith.divsi %w, %v : !t
  return %below, %good : !t, !t
}

{-#
  dialect_resources: { builtin: { present: "0x040000000100000002000000" } }
#-}
