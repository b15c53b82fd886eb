// RUN: prefold-opt %s --split-input-file --verify-diagnostics

func.func @main() {
  // expected-error @+1 {{@main is not an initializer}}
  %0 = prefold.load @main[0] : i32
  return
}

// -----

prefold.initializer @init {
  prefold.yield
}
func.func @main() {
  // expected-error @+1 {{reads value 0, but @init yields 0}}
  %0 = prefold.load @init[0] : i32
  return
}

// -----

prefold.initializer @init {
  %0 = arith.constant 1 : i64
  prefold.yield %0 : i64
}
func.func @main() {
  // expected-error @+1 {{has type 'i32', but the value is 'i64'}}
  %0 = prefold.load @init[0] : i32
  return
}

// -----

// expected-error @+1 {{names 1 weights, but its body takes 0}}
prefold.initializer @init weights ["w"] {
  prefold.yield
}

// -----

// expected-error @+1 {{must end in 'prefold.yield'}}
prefold.initializer @init {
  llvm.unreachable
}

// -----

%outer = arith.constant 1 : i32
// expected-note @+1 {{required by region isolation constraints}}
prefold.initializer @init {
  // expected-error @+1 {{using value defined outside the region}}
  prefold.yield %outer : i32
}

// -----

func.func @main() {
  // expected-error @+1 {{expects parent op 'prefold.initializer'}}
  prefold.yield
}

// -----

// expected-error @+1 {{unknown attribute 'prefold.kepp'; an op takes 'prefold.keep' or 'prefold.fold'}}
%0 = arith.constant {prefold.kepp} 1 : i32

// -----

// expected-error @+1 {{'prefold.keep' takes no value}}
%0 = arith.constant {prefold.keep = false} 1 : i32

// -----

// expected-error @+1 {{unknown attribute 'prefold.constant'; an argument takes}}
func.func private @f(i32 {prefold.constant})

// -----

// expected-error @+1 {{'prefold.weight' of argument 0 must be a name in quotes}}
func.func private @f(tensor<2xf32> {prefold.weight})

// -----

// expected-error @+1 {{weight "w" must be a tensor}}
func.func private @f(f32 {prefold.weight = "w"})
