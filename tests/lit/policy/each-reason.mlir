// One op for each reason, in the order of the manual's tables.

// RUN: prefold explain %s --exact --max-growth=100 --max-work=1000 --quiet --format=json \
// RUN:   | grep '"reason"' | cut -d'"' -f4 | xargs | FileCheck %s --match-full-lines
// CHECK: forced inside-hoisted feeds-runtime pinned mutable-global target-dependent side-effects not-hoistable runtime-input boundary missing-data dynamic-shape undefined-contents inexact not-leaf operand-not-hoistable runtime-input widens-weights size-growth cost-limit no-lowering traps

!t = tensor<2xi8>
ml_program.global private mutable @state(dense<1> : !t) : !t
func.func private @external(!t) -> !t

func.func @main(%x: !t, %named: !t {prefold.weight = "w"}, %q: tensor<1024xi8> {prefold.weight = "q"}) {
  %w = arith.constant dense<[0, 7]> : !t
  %f = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %one = arith.constant dense<1> : tensor<1xi8>
  %byte = arith.constant 1 : i8
  %two = arith.constant 2 : index
  %state = ml_program.global_load @state : !t
  %vscale = vector.vscale
  %elided = arith.constant dense_resource<__elided__> : !t
  %empty = tensor.empty() : !t

  %forced = tensor.splat %byte {prefold.fold} : !t
  %absorbed = arith.addi %forced, %forced : !t
  %hoisted = arith.muli %absorbed, %absorbed : !t
  %0 = arith.addi %w, %w {prefold.keep} : !t
  %1 = arith.addi %state, %w : !t
  %2 = tensor.from_elements %vscale : tensor<1xindex>
  %3 = func.call @external(%w) : (!t) -> !t
  %4 = "other.op"(%w) : (!t) -> !t
  %5 = arith.addi %x, %w : !t
  "other.region"() ({
    %inside = arith.subi %w, %w : !t
    "other.use"(%inside) : (!t) -> ()
  }) : () -> ()
  %6 = arith.addi %elided, %w : !t
  %7 = tensor.extract_slice %named[0] [%two] [1] : !t to tensor<?xi8>
  %8 = arith.addi %empty, %w : !t
  %9 = math.exp %f : tensor<2xf32>
  %10 = tensor.splat %byte : !t
  %11 = tosa.abs %one : (tensor<1xi8>) -> tensor<1xi8>
  %negated = tosa.negate %x, %11, %one : (!t, tensor<1xi8>, tensor<1xi8>) -> !t
  %12 = arith.sitofp %q : tensor<1024xi8> to tensor<1024xf32>
  %13 = tensor.concat dim(0) %q, %q : (tensor<1024xi8>, tensor<1024xi8>) -> tensor<2048xi8>
  %14 = arith.muli %q, %q {prefold.fold} : tensor<1024xi8>
  %15 = arith.trunci %named : !t to tensor<2xi3>
  %16 = arith.divsi %w, %w : !t
  "other.use"(%hoisted, %10, %12, %13, %14, %15, %16) :
      (!t, !t, tensor<1024xf32>, tensor<2048xi8>, tensor<1024xi8>, tensor<2xi3>, !t) -> ()
  "other.use"(%forced, %4) : (!t, !t) -> ()
  return
}
