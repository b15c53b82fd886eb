#include "prefold/tools/cli/DecimalLiterals.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/Format.h"

#include <gtest/gtest.h>
#include <random>

using namespace mlir;

/// Every bit and location that MLIR reads from `text`, or its errors.
static std::string parse(StringRef text) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<arith::ArithDialect>();
  context.allowUnregisteredDialects();
  std::string seen;
  llvm::raw_string_ostream os(seen);
  context.getDiagEngine().registerHandler([&](Diagnostic &diagnostic) {
    os << "error " << diagnostic.getLocation() << diagnostic;
  });
  if (auto module = parseSourceString<ModuleOp>(text, &context))
    module->print(
        os,
        OpPrintingFlags().enableDebugInfo().printLargeElementsAttrWithHex(0));
  return seen;
}

static std::string respell(const std::string &text) {
  auto copy = prefold::cli::respellDecimals({text, ""});
  return copy ? copy->getBuffer().str() : text;
}

static std::string makeConstant(StringRef elements, StringRef type) {
  return ("  %c = arith.constant dense<" + elements + "> : tensor<" + type +
          "> \"next.op\"() : () -> ()\n")
      .str();
}

static void expectRespelled(const std::string &text) {
  std::string quicker = respell(text);
  EXPECT_TRUE(StringRef(quicker).contains("dense<\"0x")) << text;
  EXPECT_FALSE(StringRef(parse(text)).starts_with("error")) << text;
  EXPECT_EQ(parse(quicker), parse(text)) << text;
}

TEST(DecimalLiteralsTest, RandomValuesKeepTheirBits) {
  std::mt19937_64 random(1);
  for (StringRef type : {"bf16", "f16", "f32", "f64"}) {
    std::string elements;
    llvm::raw_string_ostream os(elements);
    for (int i = 0; i < 4000; ++i) {
      // Short significands make ties, and a slight change makes near ones.
      double value = std::ldexp(static_cast<double>(random() >> random() % 64),
                                static_cast<int>(random() % 300) - 200);
      value *= (random() % 2 ? 1 : -1) * (random() % 4 ? 1 : 1 + 0x1p-52);
      os << (i == 0 ? "[" : ", ")
         << llvm::format("%.*e", static_cast<int>(6 + random() % 20), value);
    }
    expectRespelled(makeConstant(elements + "]", ("4000x" + type).str()));
  }
}

TEST(DecimalLiteralsTest, RoundsTwiceAsMlirDoes) {
  // Just above a tie of f32, but the nearest f64 is the tie itself.
  expectRespelled(makeConstant("[1.0000000596046447753906251, -0.]", "2xf32"));
}

TEST(DecimalLiteralsTest, TakesNestedListsAndGenericOps) {
  std::string value = "dense<[[1.000000e+00, 2.500000e+00], [4.9e-324, "
                      "-1.0e+300]]> : tensor<2x2xf32>";
  for (StringRef start :
       {"\"arith.constant\"() <{value = ", "\"tosa.const\"() <{values = "})
    expectRespelled("%0 = " + start.str() + value +
                    "}> : () -> tensor<2x2xf32>\r\n");
}

TEST(DecimalLiteralsTest, LeavesTheRestToMlir) {
  std::string x = "1.000000000000e+00";
  std::string pair = "[" + x + ", " + x + "]";
  std::vector<std::string> texts = {
      makeConstant("[1.0, 2.0]", "2xf64"),
      makeConstant("[" + pair + ", [" + x + "]]", "3xf32"),
      makeConstant(pair + " " + pair, "2xf32"),
      "// " + makeConstant(pair, "2xf32"),
      "\"a.b\"() {text = \"%c = arith.constant dense<" + pair +
          "> : tensor<2xf32>\"} : () -> ()"};
  for (const char *type : {"3xf32", "1xf32", "1x2xf32", "0xf32", "?xf32", "f32",
                           "2xi32", "2xf32, 1", "2xf8E5M2", "1xcomplex<f32>"})
    texts.push_back(makeConstant(pair, type));
  for (const char *odd : {"1", "1e5", ".5", "+1.0", "--1.0", "1.0e", "1.0e999",
                          "1.0e-999", "inf", "nan", "0x7FC00000", "1.0,", ""})
    texts.push_back(makeConstant("[" + x + ", " + odd + "]", "2xf32"));
  for (const std::string &text : texts)
    EXPECT_EQ(respell(text), text);
}

TEST(DecimalLiteralsTest, DoesNotCopyALargeFileForAFewDecimals) {
  std::string text = makeConstant("[1.000000e+00, 2.000000e+00]", "2xf32");
  EXPECT_TRUE(prefold::cli::respellDecimals({text, ""}));
  text += "// " + std::string(10'000, 'x');
  EXPECT_FALSE(prefold::cli::respellDecimals({text, ""}));
}
