#include "prefold/consteval/convert/recipe/ConversionRecipe.h"

#include "prefold/consteval/convert/recipe/StepBuilder.h"
#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/weights/Apply.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/interfaces/Dialect.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/raw_sha1_ostream.h"

#include <mutex>

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

static constexpr size_t kStepsAtOnce = 512;

OwningOpRef<ModuleOp> convert::buildRecipe(ArrayRef<TensorPlan> tensors,
                                           const WeightSource &source,
                                           MLIRContext *context,
                                           bool measuresErrors) {
  OwningOpRef<ModuleOp> recipe = ModuleOp::create(UnknownLoc::get(context));
  (*recipe)->setAttr(kRecipeAttr,
                     Builder(context).getI64IntegerAttr(kRecipeVersion));
  for (auto [number, tensor] : llvm::enumerate(tensors))
    StepBuilder(tensor, source, *recipe).build(number, measuresErrors);
  return recipe;
}

std::string convert::computeFingerprint(ArrayRef<TensorPlan> tensors) {
  llvm::raw_sha1_ostream hash;
  hash.SetBuffered();
  auto add = [&](const auto &...fields) { ((hash << fields << '\0'), ...); };
  for (const TensorPlan &tensor : tensors) {
    add(tensor.name, tensor.source, tensor.type, tensor.elementType,
        static_cast<int>(tensor.quantization), tensor.groupSize);
    if (const auto &how = tensor.dequantization)
      add(how->scales, how->zeroPoints, how->block[0], how->block[1]);
    for (const TrainedRows &rows : tensor.trainedRows)
      llvm::interleaveComma(rows.indices, hash << rows.tensor);
    for (const Update &update : tensor.updates)
      add(update.down, update.up, update.magnitude, update.bias,
          llvm::bit_cast<uint64_t>(update.scale), update.isTransposed);
  }
  return llvm::toHex(hash.sha1(), /*LowerCase=*/true).substr(0, 32);
}

namespace {
/// Passes weights on, and adds up the measurements that come beside them.
class MeasuringSink : public WeightSink {
public:
  MeasuringSink(WeightSink &inner, ArrayRef<TensorPlan> tensors)
      : inner(inner), tensors(tensors), sums(tensors.size()) {}

  Error begin(ArrayRef<WeightEntry>, StringRef) override {
    return Error::success();
  }
  Error write(StringRef name, uint64_t offset, ArrayRef<char> data) override {
    size_t step = 0;
    StringRef suffix = name;
    if (!suffix.consume_front(kStepMark) || suffix.consumeInteger(10, step))
      return inner.write(name, offset, data);
    if (suffix != kErrorSuffix && suffix != kNormSuffix)
      return inner.write(tensors[step].name + suffix.str(), offset, data);
    double sum = 0;
    for (size_t at = 0; at < data.size(); at += sizeof(float))
      sum += llvm::bit_cast<float>(llvm::support::endian::read32le(&data[at]));
    std::scoped_lock lock(mutex);
    (suffix == kErrorSuffix ? sums[step].first : sums[step].second) += sum;
    return Error::success();
  }

  bool streamsNarrowElements() const override {
    return inner.streamsNarrowElements();
  }
  bool takesWeightsInAnyOrder() const override {
    return inner.takesWeightsInAnyOrder();
  }

  void appendRelativeErrors(std::vector<double> &errors) const {
    for (auto [error, norm] : sums)
      errors.push_back(norm > 0 ? std::sqrt(error / norm) : 0);
  }

private:
  WeightSink &inner;
  ArrayRef<TensorPlan> tensors;
  std::vector<std::pair<double, double>> sums;
  std::mutex mutex;
};
} // namespace

Error convert::applyPlans(ArrayRef<TensorPlan> tensors, WeightSource &source,
                          WeightSink &writer, jit::Evaluator &evaluator,
                          function_ref<void(uint64_t)> onProgress,
                          std::vector<double> &errors) {
  for (uint64_t before = 0; !tensors.empty();) {
    ArrayRef<TensorPlan> some = tensors.take_front(kStepsAtOnce);
    tensors = tensors.drop_front(some.size());
    MLIRContext *context = some.front().type.getContext();
    OwningOpRef<ModuleOp> recipe =
        buildRecipe(some, source, context, /*measuresErrors=*/true);
    // The writer has the fingerprint already, and this spares finding one.
    (*recipe)->setAttr(kFingerprintAttr, StringAttr::get(context));
    MeasuringSink sink(writer, some);
    uint64_t done = 0;
    Expected<std::vector<jit::Refusal>> refusals =
        applyRecipe(*recipe, evaluator,
                    {&source, &sink, {}, [&](uint64_t written, uint64_t) {
                       onProgress(before + (done = written));
                     }});
    if (!refusals)
      return refusals.takeError();
    if (!refusals->empty())
      return inTensor(cast<NameLoc>(refusals->front().op->getLoc()).getName(),
                      createStringError(refusals->front().detail));
    before += done;
    sink.appendRelativeErrors(errors);
  }
  return Error::success();
}
