// For a run that only explains. It computes the weights too, since that may
// change a decision.

#ifndef PREFOLD_CONSTEVAL_RUN_DISCARDINGSINK_H
#define PREFOLD_CONSTEVAL_RUN_DISCARDINGSINK_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/interfaces/LLVM.h"

namespace prefold {

class DiscardingSink : public WeightSink {
public:
  /// It holds the types that `real` does, if there is one.
  explicit DiscardingSink(const WeightSink *real = nullptr) : real(real) {}

  Error begin(ArrayRef<WeightEntry>, StringRef) override {
    return Error::success();
  }
  Error write(StringRef, uint64_t, ArrayRef<char>) override {
    return Error::success();
  }
  bool streamsNarrowElements() const override { return true; }
  bool takesWeightsInAnyOrder() const override { return true; }
  bool canHold(RankedTensorType type) const override {
    return real ? real->canHold(type) : WeightSink::canHold(type);
  }

private:
  const WeightSink *real;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_DISCARDINGSINK_H
