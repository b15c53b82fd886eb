// A transform script runs Prefold inside another pass. An MLIR with assertions
// aborts if the context changes then, so these tests look for such a change.

#include "Harness.h"

#include "mlir/Dialect/Transform/Transforms/Passes.h"
#include "mlir/InitAllDialects.h"

using namespace mlir;
using namespace prefold::test;

static void expectContextStays(StringRef body, StringRef folded) {
  prefold::registerPasses();
  DialectRegistry registry;
  registerAllDialects(registry);
  prefold::registerPrefold(registry);
  MLIRContext context(registry);
  std::string text = R"(
    module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op) {
        %inner = transform.collect_matching @is_inner in %root
            : (!transform.any_op) -> !transform.any_op
        transform.apply_registered_pass "prefold-pipeline" to %inner
            : (!transform.any_op) -> !transform.any_op
        transform.yield
      }
      transform.named_sequence @is_inner(
          %op: !transform.any_op {transform.readonly}) -> !transform.any_op {
        transform.match.operation_name %op ["func.func"] : !transform.any_op
        %module = transform.get_parent_op %op
            : (!transform.any_op) -> !transform.any_op
        transform.yield %module : !transform.any_op
      }
      module { func.func @main() -> tensor<2xi32> {)" +
                     body.str() + " return %y : tensor<2xi32> } } }";
  OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(text, &context);
  ASSERT_TRUE(module);
  EXPECT_TRUE(getRegistry().isSubsetOf(context.getDialectRegistry()));
  std::vector<Dialect *> loaded = context.getLoadedDialects();

  PassManager passManager(&context);
  passManager.addPass(transform::createInterpreterPass());
  ASSERT_TRUE(succeeded(passManager.run(*module)));
  EXPECT_TRUE(StringRef(print(*module)).contains(folded)) << print(*module);
  for (Dialect *dialect : context.getLoadedDialects())
    EXPECT_TRUE(llvm::is_contained(loaded, dialect))
        << dialect->getNamespace().str() << " was loaded inside the pass";
}

TEST(Transform, LoadsNoDialect) {
  expectContextStays(R"(%x = arith.constant dense<[2, 3]> : tensor<2xi32>
                        %y = arith.muli %x, %x : tensor<2xi32>)",
                     "dense<[4, 9]>");
}

TEST(Transform, LoadsNoDialectForALowering) {
  expectContextStays(R"(%x = arith.constant dense<[-2, 3]> : tensor<2xi32>
                        %y = tosa.abs %x : (tensor<2xi32>) -> tensor<2xi32>)",
                     "dense<[2, 3]>");
}
