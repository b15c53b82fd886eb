// Single kernels on one thread, from warm memory to warm memory. Each iteration
// also times a memcpy of the larger of input and output, and `x_memcpy` is the
// ratio.

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/Evaluator.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

#include <benchmark/benchmark.h>
#include <chrono>

using namespace mlir;
using namespace prefold;
using llvm::cantFail;
using llvm::formatv;

template <typename Work>
static double getSeconds(Work work) {
  auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start)
      .count();
}

static void run(benchmark::State &state, const std::string &program) {
  DialectRegistry registry;
  jit::getEvaluatorDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.loadAllAvailableDialects();
  OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(program, &context);
  auto function = cast<func::FuncOp>(module->getBody()->front());
  TimingScope untimed;
  jit::Evaluator evaluator(&context, {}, untimed);
  jit::Runtime &runtime = evaluator.getRuntime();

  auto type = cast<ShapedType>(function.getArgumentTypes()[0]);
  jit::Tensor input =
      cantFail(runtime.allocate(type.getElementType(), type.getShape()));
  // These bytes are ordinary numbers in every float type.
  for (auto [index, byte] : llvm::enumerate(input.getData()))
    byte = static_cast<char>(0x38 + index % 7);
  uint64_t bytes =
      std::max(getByteSize(type), getByteSize(function.getResultTypes()[0]));
  jit::BufferRef from = cantFail(runtime.allocator.allocate(bytes));
  jit::BufferRef to = cantFail(runtime.allocator.allocate(bytes));
  std::memset(from->data, 1, bytes);

  SymbolTableCollection symbols;
  auto getArgument = [&](unsigned) -> llvm::Expected<jit::Tensor> {
    return input;
  };
  auto takeResult = [&](unsigned, jit::Tensor result) {
    return runtime.makeDense(result);
  };
  auto evaluate = [&] {
    if (!cantFail(evaluator.run({&function.front(), getArgument, takeResult},
                                symbols))
             .empty())
      state.SkipWithError("an op was refused");
  };
  auto copy = [&] {
    std::memcpy(to->data, from->data, bytes);
    benchmark::ClobberMemory();
  };
  evaluate();
  copy();

  double kernel = 0;
  double floor = 0;
  for ([[maybe_unused]] auto iteration : state) {
    double seconds = getSeconds(evaluate);
    state.SetIterationTime(seconds);
    kernel += seconds;
    floor += getSeconds(copy);
  }
  state.counters["x_memcpy"] = kernel / floor;
}

/// In `op`, {0} is the type of %x, and {1} that of the destination %e.
static void add(const std::string &name, const std::string &from,
                const std::string &to, const std::string &op) {
  std::string input = "tensor<" + from + ">";
  std::string output = "tensor<" + to + ">";
  std::string program =
      formatv(false,
              "func.func @f(%x: {0}) -> {1} {{ %e = tensor.empty() : {1} {2} "
              "return %y : {1} }",
              input, output, formatv(false, op.c_str(), input, output));
  benchmark::RegisterBenchmark((name + "/" + from).c_str(), run, program)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

static std::string transpose(const std::string &permutation) {
  return "%y = linalg.transpose ins(%x : {0}) outs(%e : {1}) permutation = " +
         permutation;
}

static std::string pack(const std::string &tiles) {
  return "%y = linalg.pack %x inner_dims_pos = [0, 1] inner_tiles = " + tiles +
         " into %e : {0} -> {1}";
}

static std::string reduce(const std::string &op, const std::string &dim) {
  return "%z = arith.constant dense<0.0> : {1} %y = linalg.reduce {{ " + op +
         " } ins(%x : {0}) outs(%z : {1}) dimensions = " + dim;
}

int main(int argc, char **argv) {
  for (std::string type : {"i8", "bf16", "f32", "f64"}) {
    add("transpose", "4096x4096x" + type, "4096x4096x" + type,
        transpose("[1, 0]"));
    add("transpose", "4099x3001x" + type, "3001x4099x" + type,
        transpose("[1, 0]"));
    add("pack_16x1", "4096x4096x" + type, "256x4096x16x1x" + type,
        pack("[16, 1]"));
    add("pack_8x8", "4096x4096x" + type, "512x512x8x8x" + type, pack("[8, 8]"));
  }
  add("transpose", "1024x1024x3x3xf32", "3x3x1024x1024xf32",
      transpose("[2, 3, 1, 0]"));
  add("transpose", "12x14x16x18x20x22xf32", "22x14x20x12x18x16xf32",
      transpose("[5, 1, 4, 0, 3, 2]"));
  for (std::string type : {"bf16", "f16", "f8E4M3FN"}) {
    add("truncf_to_" + type, "4096x4096xf32", "4096x4096x" + type,
        "%y = arith.truncf %x : {0} to {1}");
    add("extf", "4096x4096x" + type, "4096x4096xf32",
        "%y = arith.extf %x : {0} to {1}");
  }
  add("row_maximum", "4096x4096xf32", "4096xf32",
      reduce("arith.maximumf", "[1]"));
  add("column_sum", "4096x4096xf32", "4096xf32", reduce("arith.addf", "[0]"));
  add("winograd_filter", "512x3x3x512xf32", "6x6x512x512xf32",
      "%y = linalg.winograd_filter_transform fmr(F_4_3) ins(%x : {0}) outs(%e "
      ": {1}) -> {1}");

  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv))
    return 2;
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
