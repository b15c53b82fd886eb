// RUN: prefold split %s --recipe=/dev/null --report=%t.json | FileCheck %s --implicit-check-not=dead_
// RUN: FileCheck %s --check-prefix=REPORT < %t.json

!t = tensor<2xi32>
ml_program.global private @dead_weight(#ml_program.extern<!t>) : !t
ml_program.global private @flag(#ml_program.extern<tensor<i1>>) : tensor<i1>

func.func private @dead_callee(%x: !t) -> !t {
  return %x : !t
}

// The work behind the join sees the weight of the live arm.
// CHECK-LABEL: func @diamond
// CHECK-NEXT: arith.constant dense<[4, 9]>
// CHECK-NEXT: arith.addi
// CHECK-NEXT: return
func.func @diamond(%x: !t) -> !t {
  %flags = arith.constant dense<[false, true]> : tensor<2xi1>
  %c1 = arith.constant 1 : index
  %flag = tensor.extract %flags[%c1] : tensor<2xi1>
  cf.cond_br %flag, ^live, ^other
^join(%w: !t):
  %square = arith.muli %w, %w : !t
  %y = arith.addi %x, %square : !t
  return %y : !t
^other:
  %b = ml_program.global_load_const @dead_weight : !t
  %c = call @dead_callee(%x) : (!t) -> !t
  %d = arith.addi %b, %c : !t
  cf.br ^join(%d : !t)
^live:
  %a = arith.constant dense<[2, 3]> : !t
  cf.br ^join(%a : !t)
}

// CHECK-LABEL: func @switch
// CHECK-NEXT: arith.constant dense<[16, 25]>
// CHECK-NEXT: return
func.func @switch(%x: !t) -> !t {
  %key = arith.constant 7 : i32
  %w = arith.constant dense<[4, 5]> : !t
  cf.switch %key : i32, [default: ^other, 3: ^other, 7: ^taken(%w : !t), 8: ^taken(%w : !t)]
^taken(%v: !t):
  %square = arith.muli %v, %v : !t
  return %square : !t
^other:
  return %x : !t
}

// A loop that is never entered goes, with its edge back into the live blocks.
// CHECK-LABEL: func @skipped_loop
// CHECK-SAME: (%[[X:.*]]: tensor
// CHECK-NEXT: return %[[X]]
func.func @skipped_loop(%x: !t, %again: i1) -> !t {
  %false = arith.constant false
  cf.cond_br %false, ^loop(%x : !t), ^exit(%x : !t)
^loop(%v: !t):
  %w = ml_program.global_load_const @dead_weight : !t
  %next = arith.addi %v, %w : !t
  cf.cond_br %again, ^loop(%next : !t), ^exit(%next : !t)
^exit(%y: !t):
  return %y : !t
}

// The loop's header still has two ways in, so its argument is not the weight.
// CHECK-LABEL: func @entered_loop
// CHECK: cf.br ^[[LOOP:bb[0-9]+]](
// CHECK: ^[[LOOP]](%[[V:.*]]: tensor
// CHECK-NEXT: arith.muli %[[V]], %[[V]]
// CHECK-NEXT: cf.cond_br %arg1, ^[[LOOP]]
func.func @entered_loop(%x: !t, %again: i1) -> !t {
  %true = arith.constant true
  %w = arith.constant dense<[2, 3]> : !t
  cf.cond_br %true, ^loop(%w : !t), ^exit(%x : !t)
^loop(%v: !t):
  %next = arith.muli %v, %v : !t
  cf.cond_br %again, ^loop(%next : !t), ^exit(%next : !t)
^exit(%y: !t):
  return %y : !t
}

// CHECK-LABEL: func @named_condition
// CHECK: cf.cond_br
func.func @named_condition(%x: !t, %y: !t) -> !t {
  %flags = ml_program.global_load_const @flag : tensor<i1>
  %flag = tensor.extract %flags[] : tensor<i1>
  cf.cond_br %flag, ^first, ^second
^first:
  return %x : !t
^second:
  return %y : !t
}

// CHECK-LABEL: func @two_edges_to_one_block
// CHECK: cf.cond_br
// REPORT: Several of its edges lead to one block with different values.
func.func @two_edges_to_one_block(%x: !t, %y: !t) -> !t {
  %false = arith.constant false
  cf.cond_br %false, ^join(%x : !t), ^join(%y : !t)
^join(%v: !t):
  return %v : !t
}

// CHECK-LABEL: func @condition_that_traps
// CHECK: arith.divsi
// CHECK: cf.cond_br
func.func @condition_that_traps(%x: !t, %y: !t) -> !t {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %quotient = arith.divsi %one, %zero : i32
  %flag = arith.cmpi eq, %quotient, %one : i32
  cf.cond_br %flag, ^first, ^second
^first:
  return %x : !t
^second:
  return %y : !t
}
