// What a host process may ask of the library.

#include "Harness.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/thread.h"

using namespace mlir;
using namespace prefold::test;

/// Adds [1, 2] to itself `depth` times, and returns the folded module.
static std::string foldChain(MLIRContext &context, unsigned depth) {
  std::string text = "func.func @main() -> tensor<2xi32> {\n"
                     "%0 = arith.constant dense<[1, 2]> : tensor<2xi32>\n";
  for (unsigned i = 0; i < depth; ++i)
    text +=
        llvm::formatv("%{0} = arith.addi %{1}, %0 : tensor<2xi32>\n", i + 1, i);
  text += "return %" + std::to_string(depth) + " : tensor<2xi32> }";
  OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(text, &context);
  runPipeline(*module);
  return print(*module);
}

static void expectFoldsChain(unsigned depth) {
  MLIRContext context(getRegistry());
  std::string folded = foldChain(context, depth);
  std::string sum = llvm::formatv("<[{0}, {1}]>", depth + 1, 2 * (depth + 1));
  EXPECT_TRUE(StringRef(folded).contains(sum)) << folded.substr(0, 500);
  EXPECT_FALSE(StringRef(folded).contains("arith.addi"));
}

TEST(Embedding, DeepChainOnASmallStack) {
  std::optional<unsigned> stackBytes = 512 << 10;
  llvm::thread(stackBytes, [] { expectFoldsChain(20'000); }).join();
}

TEST(Embedding, TwoContextsAtOnce) {
  auto work = [](unsigned first) {
    for (unsigned depth = first; depth < first + 5; ++depth)
      expectFoldsChain(depth);
  };
  llvm::thread other([&] { work(10); });
  work(20);
  other.join();
}

// The pass manager runs sibling modules on the context's own threads, which
// evaluation uses too.
TEST(Embedding, SiblingModulesAtOnce) {
  constexpr unsigned numModules = 8;
  std::string text;
  for (unsigned i = 1; i <= numModules; ++i)
    text += llvm::formatv(R"(module {{ func.func @main() -> index {{
      %n = arith.constant {0} : index
      %iota = tensor.generate {{
      ^bb0(%i: index):
        tensor.yield %i : index
      } : tensor<1000000xindex>
      %square = arith.muli %iota, %iota : tensor<1000000xindex>
      %y = tensor.extract %square[%n] : tensor<1000000xindex>
      return %y : index
    } })",
                          i);
  MLIRContext context(getRegistry());
  OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(text, &context);
  PassManager passManager(&context);
  prefold::buildPipeline(passManager.nest<ModuleOp>());
  ASSERT_TRUE(succeeded(passManager.run(*module)));

  std::string folded = print(*module);
  for (unsigned i = 1; i <= numModules; ++i)
    EXPECT_TRUE(StringRef(folded).contains("arith.constant " +
                                           std::to_string(i * i) + " : index"))
        << folded;
}
