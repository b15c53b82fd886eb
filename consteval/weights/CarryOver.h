// Keeps a checkpoint that is transformed in place from losing the tensors that
// the program does not name.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_CARRYOVER_H
#define PREFOLD_CONSTEVAL_WEIGHTS_CARRYOVER_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/interfaces/LLVM.h"

namespace prefold {

/// Writes all that `inner` would, and copies some further tensors.
class CarryingWriter : public CheckpointWriter {
public:
  /// `carried` are the entries of `source` to copy.
  CarryingWriter(std::unique_ptr<CheckpointWriter> inner,
                 std::unique_ptr<WeightSource> source,
                 std::vector<WeightEntry> carried)
      : inner(std::move(inner)), source(std::move(source)),
        carried(std::move(carried)) {}

  Error begin(ArrayRef<WeightEntry> entries, StringRef fingerprint) override;
  Error write(StringRef name, uint64_t offset, ArrayRef<char> data) override {
    return inner->write(name, offset, data);
  }
  bool streamsNarrowElements() const override {
    return inner->streamsNarrowElements();
  }
  bool takesWeightsInAnyOrder() const override {
    return inner->takesWeightsInAnyOrder();
  }
  bool canHold(RankedTensorType type) const override {
    return inner->canHold(type);
  }
  Error commit() override;

private:
  std::unique_ptr<CheckpointWriter> inner;
  std::unique_ptr<WeightSource> source;
  std::vector<WeightEntry> carried;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_CARRYOVER_H
