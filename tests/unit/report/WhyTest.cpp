// Tests what `--why` matches, and the hops that it walks.

#include "prefold/tools/report/Render.h"

#include "gtest/gtest.h"

using namespace llvm;
using namespace prefold;

namespace {
/// A weight that is scaled, packed and stored, and a tied head that is kept.
class WhyTest : public testing::Test {
protected:
  WhyTest() {
    report.sources = {
        {at("arith.constant", 1), "fc.weight", "tensor<4xf32>", 16, {}},
        {at("arith.constant", 2), "wte", "tensor<8xf32>", 32,
         at("tensor.gather", 50)}};
    addOp("arith.mulf", 10, Reason::InsideHoisted).sources = {0};
    addOp("linalg.pack", 11, Reason::FeedsRuntime).operands = {0};
    report.tensors = {
        {"fc.packed", "tensor<2x2xf32>", "weight", 1, {0}, 16, 16}};
    Decision &head = addOp("linalg.transpose", 20, Reason::SizeGrowth);
    head.sources = {1};
    head.suggestion = "Pass --max-growth.";
    head.site.positions.push_back({"caller.py", 99, 1});
  }

  static Site at(StringRef op, unsigned line) {
    return {op.str(), "main", {{"src/resnet.py", line, 4}}};
  }

  Decision &addOp(StringRef op, unsigned line, Reason reason) {
    Decision &decision = report.decisions.emplace_back();
    decision.site = at(op, line);
    decision.reason = reason;
    return decision;
  }

  std::string ask(StringRef query) {
    std::string text;
    raw_string_ostream os(text);
    if (Error error = renderWhy(report, query, os)) {
      EXPECT_EQ(text, "");
      return "error: " + toString(std::move(error));
    }
    return text;
  }

  /// Finds `parts` in the answer, in that order.
  testing::AssertionResult answers(StringRef query,
                                   std::initializer_list<StringRef> parts) {
    std::string text = ask(query);
    size_t position = 0;
    for (StringRef part : parts)
      if ((position = text.find(part, position)) == std::string::npos)
        return testing::AssertionFailure() << part.str() << " not in\n" << text;
    return testing::AssertionSuccess();
  }

  Report report;
};
} // namespace

TEST_F(WhyTest, FollowsAWeightToWhatItBecame) {
  EXPECT_TRUE(answers("fc.weight", {"read by arith.mulf", "then by linalg.pack",
                                    "stored as fc.packed", "freed"}));
}

TEST_F(WhyTest, FollowsAWeightToTheUseThatKeepsItAlive) {
  EXPECT_TRUE(
      answers("wte", {"linalg.transpose", "size-growth", "--max-growth",
                      "kept alive by tensor.gather at src/resnet.py:50"}));
  EXPECT_EQ(ask("@wte"), ask("wte"));
}

TEST_F(WhyTest, FollowsAStoredTensorBackToItsWeight) {
  EXPECT_TRUE(answers("fc.packed", {"made by linalg.pack", "reads fc.weight",
                                    "through arith.mulf", "freed"}));
}

TEST_F(WhyTest, FollowsAnAbsorbedOpToTheStoredValue) {
  EXPECT_TRUE(
      answers("resnet.py:10", {"absorbed", "linalg.pack", "fc.packed"}));
}

TEST_F(WhyTest, StartsAFunctionWithWhatWasKept) {
  EXPECT_EQ(ask("@main").find("linalg.transpose"), 0u);
  EXPECT_EQ(ask("main"), ask("@main"));
}

TEST_F(WhyTest, MatchesAnyPositionByWholePathComponents) {
  for (StringRef query :
       {"src/resnet.py:20", "./resnet.py:20", "resnet.py:20:4", "caller.py:99"})
    EXPECT_EQ(ask(query).find("linalg.transpose"), 0u) << query.str();
  for (StringRef query : {"net.py:20", "resnet.py:20:5", ":20", "", "@"})
    EXPECT_EQ(ask(query).find("error: nothing matches"), 0u) << query.str();
}

TEST_F(WhyTest, MatchesTheUseThatKeepsAWeightAlive) {
  EXPECT_TRUE(answers("resnet.py:50", {"wte", "kept alive by tensor.gather"}));
}

TEST_F(WhyTest, ListsTheNearestValidQueriesFirst) {
  EXPECT_TRUE(answers("fc.wieght", {"are:\n  fc.weight\n", "@main"}));
  EXPECT_TRUE(
      answers("resnet.py:19", {"are:\n  resnet.py:20\n  resnet.py:11\n"}));
  EXPECT_TRUE(answers("\x1b", {"'\\x1B'"}));
  report = {};
  EXPECT_TRUE(answers("wte", {"the report has none"}));
}

TEST_F(WhyTest, ElidesTheMiddleOfALongChain) {
  addOp("math.exp", 1000, Reason::MutableGlobal).suggestion = "Freeze it.";
  for (unsigned hop = 1; hop <= 100000; ++hop) {
    unsigned previous = report.decisions.size() - 1;
    Decision &op = addOp("arith.addf", 1000 + hop, Reason::MutableGlobal);
    op.via = previous;
    op.operands = {previous};
    op.causedBy = at("ml_program.global_load", 3);
  }
  EXPECT_TRUE(answers("resnet.py:101000",
                      {"because of arith.addf", "... 99,992 more ops",
                       "because of math.exp", "Freeze it.",
                       "first cause: ml_program.global_load"}));
  EXPECT_LT(StringRef(ask("@main")).count('\n'), 100u);
}
