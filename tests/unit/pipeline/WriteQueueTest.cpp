#include "prefold/consteval/weights/WriteQueue.h"

#include <gtest/gtest.h>

#include <map>

using namespace mlir;
using namespace prefold;

namespace {
struct RecordingSink : WeightSink {
  Error begin(ArrayRef<WeightEntry>, StringRef) override {
    return Error::success();
  }
  Error write(StringRef name, uint64_t, ArrayRef<char> data) override {
    std::scoped_lock lock(mutex);
    if (name == failsAt)
      return llvm::createStringError("the disk is full");
    if (turns.empty() || turns.back() != name)
      turns.push_back(name.str());
    bytes[name.str()] += static_cast<int64_t>(data.size());
    return Error::success();
  }
  bool takesWeightsInAnyOrder() const override { return takesAnyOrder; }

  bool takesAnyOrder = false;
  std::string failsAt;
  std::mutex mutex;
  std::vector<std::string> turns;
  std::map<std::string, int64_t> bytes;
};

class WriteQueueTest : public testing::Test {
protected:
  /// Some of the weights are too large to be written beside others.
  Error writeAll() {
    WriteQueue queue(runtime, sink, &pool);
    Tensor zero =
        llvm::cantFail(runtime.makeZeros(IntegerType::get(&context, 8), {}));
    for (int64_t number = 0; number < 40; ++number) {
      int64_t bytes = number % 10 == 5 ? 30 << 20 : (number + 1) << 15;
      sizes[names.emplace_back(std::to_string(number))] = bytes;
      if (Error error = queue.push(names.back(), Tensor::splat(zero, {bytes})))
        return error;
    }
    return queue.finish();
  }

  using Tensor = jit::Tensor;
  llvm::DefaultThreadPool pool{llvm::hardware_concurrency(4)};
  MLIRContext context;
  jit::Runtime runtime{&context, std::nullopt};
  RecordingSink sink;
  std::vector<std::string> names;
  std::map<std::string, int64_t> sizes;
};
} // namespace

TEST_F(WriteQueueTest, FinishesEachWeightBeforeTheNext) {
  EXPECT_EQ(llvm::toString(writeAll()), "");
  EXPECT_EQ(sink.turns, names);
}

TEST_F(WriteQueueTest, WritesAllOfWeightsThatOverlap) {
  sink.takesAnyOrder = true;
  EXPECT_EQ(llvm::toString(writeAll()), "");
  EXPECT_EQ(sink.bytes, sizes);
}

TEST_F(WriteQueueTest, ReportsAFailureAmongWeightsThatOverlap) {
  sink.takesAnyOrder = true;
  sink.failsAt = "12";
  EXPECT_EQ(llvm::toString(writeAll()), "the disk is full");
}
