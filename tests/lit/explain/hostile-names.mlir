// Names from the program stay text in every format.

// RUN: prefold explain %s | FileCheck %s --check-prefix=TEXT
// RUN: prefold explain %s | not grep -P '\x1b'
// TEXT: <script>alert(1)</script>

// RUN: prefold explain %s -o %t.json
// RUN: %python -c "import json, sys; print(ascii(json.load(sys.stdin)['decisions'][0]['function']))" < %t.json | FileCheck %s --check-prefix=JSON
// JSON: '</script><img src=x>"\\N\n\x1b[31m\ufffd'

// RUN: prefold explain %s -o %t.html
// RUN: not grep -e '<img src' -e '<script>alert' %t.html

// RUN: prefold explain %s -o %t.dot
// RUN: FileCheck %s --check-prefix=DOT < %t.dot
// DOT: digraph

func.func @"</script><img src=x>\"\\N\n\1B[31m\FF"(%w: tensor<2xf32> {prefold.weight = "<script>alert(1)</script>\"];{|}"}) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %a = arith.negf %w : tensor<2xf32> loc("<!--\1B[2J\".py":1:1)
  %b = arith.addf %w, %w {prefold.keep} : tensor<2xf32> loc(unknown)
  return %w, %a, %b : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}
