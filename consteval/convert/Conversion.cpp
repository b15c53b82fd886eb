#include "prefold/consteval/convert/Conversion.h"

#include "prefold/consteval/Formats.h"
#include "prefold/consteval/convert/Plans.h"
#include "prefold/consteval/convert/recipe/ConversionRecipe.h"
#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Sizes.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

static Expected<bool> matchesAny(ArrayRef<NamePattern> patterns,
                                 StringRef name) {
  for (const NamePattern &pattern : patterns)
    if (Expected<bool> found = pattern.search(name); !found || *found)
      return found;
  return false;
}

/// Fails for a pattern that matches no tensor, which is most likely a typo.
static Error compileAll(ArrayRef<std::string> texts, StringRef flag,
                        const std::deque<Part> &parts,
                        std::vector<NamePattern> &patterns) {
  for (const std::string &text : texts) {
    if (Error error =
            NamePattern::compile(text).moveInto(patterns.emplace_back()))
      return error;
    bool isMatched = false;
    for (const Part &part : parts)
      for (const std::string &name : part.reader->getNames())
        if (!isMatched)
          if (Error error =
                  patterns.back().search(part.label + name).moveInto(isMatched))
            return error;
    if (!isMatched)
      return llvm::createFileError(
          parts.front().input,
          createStringError(flag + "=" + quote(text) + " matches no tensor"));
  }
  return Error::success();
}

/// Gives each adapter to the part of the model that has its layers.
static Expected<std::vector<SmallVector<const Adapter *>>>
assignAdapters(const std::deque<Adapter> &adapters,
               const std::deque<Part> &parts, const std::deque<Model> &models) {
  std::vector<SmallVector<const Adapter *>> assigned(parts.size());
  for (const Adapter &adapter : adapters) {
    auto fitting =
        llvm::filter_to_vector(llvm::seq(parts.size()), [&](size_t index) {
          return parts.front().label == parts.back().label ||
                 (adapter.part.empty()
                      ? isMeantFor(adapter, models[index])
                      : parts[index].label == adapter.part + "/");
        });
    if (fitting.empty() ||
        parts[fitting.front()].label != parts[fitting.back()].label)
      return llvm::createFileError(
          adapter.getPath(),
          createStringError(fitting.empty()
                                ? "no part of the model has its layers"
                                : "several parts of the model have its layers; "
                                  "convert the right subfolder by itself"));
    for (size_t index : fitting)
      assigned[index].push_back(&adapter);
  }
  return assigned;
}

/// A tensor named `scale` may be a parameter of a plain model. Only the type of
/// the weight beside it tells.
static Error checkUnquantized(ArrayRef<TensorPlan> tensors,
                              const WeightSource &source,
                              MLIRContext *context) {
  for (const TensorPlan &tensor : tensors)
    if (StringRef layer = tensor.name;
        layer.consume_back(".weight") &&
        tensor.type.getElementType().isIntOrFloat() &&
        tensor.type.getElementTypeBitWidth() <= 8 &&
        source.getType((layer + ".scale").str(), context))
      return createStringError(quote(tensor.name) +
                               " is quantized already, and no "
                               "quantization_config says how");
  return Error::success();
}

Error Conversion::plan(Part &part, const Model &model,
                       ArrayRef<const Adapter *> merged) {
  std::vector<TensorPlan> &tensors = part.plan.tensors;
  auto choose = [&]() -> Error {
    for (TensorPlan &tensor : tensors) {
      // Dequantizing may rename a weight, and either name chooses it.
      SmallVector<StringRef, 2> names = {tensor.name};
      if (tensor.dequantization)
        names.push_back(tensor.source);
      bool isWanted = only.empty(), isSkipped = false;
      for (StringRef name : names) {
        bool wants = false, skips = false;
        if (Error error = llvm::joinErrors(
                matchesAny(only, part.label + name.str()).moveInto(wants),
                matchesAny(skip, part.label + name.str()).moveInto(skips)))
          return error;
        isWanted |= wants;
        isSkipped |= skips;
      }
      tensor.isChosen = isWanted && !isSkipped;
    }
    return Error::success();
  };
  tensors.reserve(model.getNames().size());
  for (const std::string &name : model.getNames()) {
    RankedTensorType type = part.reader->getType(name, context);
    tensors.push_back(
        {name, model.lookUp(name), name, type, type.getElementType()});
    part.bytesBefore += getByteSize(type);
  }
  part.source = std::make_unique<MergedSource>(*part.reader);
  if (Error error =
          model.findQuantization().empty()
              ? checkUnquantized(tensors, *part.reader, context)
              : planDequantization(model, *part.reader, part.plan, context))
    return llvm::createFileError(part.input, std::move(error));

  // Beside another job, the patterns are meant for that one. They also apply to
  // the tensors that a merge adds.
  bool quantizes = options.quantization != Quantization::None;
  if (Error error = choose())
    return error;
  if (Error error =
          planMerge(model, merged, !quantizes && options.dtype.empty(),
                    *part.source, part.plan, context))
    return error;
  if (Error error = merged.empty() ? Error::success() : choose())
    return error;

  Builder b(context);
  FloatType type = options.dtype == "f32"   ? b.getF32Type()
                   : options.dtype == "f16" ? b.getF16Type()
                                            : b.getBF16Type();
  if (!options.dtype.empty())
    if (Error error = planCast(model, type, part.plan))
      return error;
  if (quantizes && !part.label.empty() && !model.getConfig().get("model_type"))
    warnings.push_back(
        quote(part.input) +
        " is not quantized, since only transformers loads the format");
  else if (Error error = quantizes ? planQuantization(model, options, part.plan)
                                   : Error::success())
    return llvm::createFileError(part.input, std::move(error));

  llvm::append_range(warnings, part.plan.warnings);
  for (const TensorPlan &tensor : tensors)
    part.bytesAfter += tensor.getBytesAfter();
  bytesBefore += part.bytesBefore;
  bytesAfter += part.bytesAfter;
  return Error::success();
}

Error Conversion::plan() {
  if (Error error = compileAll(options.only, "--only", parts, only))
    return error;
  if (Error error = compileAll(options.skip, "--skip", parts, skip))
    return error;
  bool onlyCasts = !options.dtype.empty() && adapters.empty() &&
                   options.quantization == Quantization::None;
  std::deque<Model> models;
  for (Part &part : parts)
    if (std::string sign = models.emplace_back(*part.reader, part.config, facts)
                               .findQuantization();
        !sign.empty() && !onlyCasts)
      return llvm::createFileError(
          part.input,
          createStringError("the checkpoint is quantized already: " + sign +
                            "; dequantize it first, with --dtype alone"));
  auto assigned = assignAdapters(adapters, parts, models);
  if (!assigned)
    return assigned.takeError();
  for (auto [index, part] : llvm::enumerate(parts)) {
    if (Error error = plan(part, models[index], (*assigned)[index]))
      return error;
    if (index != 0 && parts[index - 1].label == part.label &&
        parts[index - 1].plan.configPatch != part.plan.configPatch &&
        getChange(part).isNeededToLoad())
      return createStringError(
          quote(parts[index - 1].input) + " and " + quote(part.input) +
          " would need different configurations; convert one of them");
  }
  return Error::success();
}

Error Conversion::open(StringRef givenInput, StringRef givenOutput,
                       ArrayRef<std::string> others) {
  input = givenInput;
  output = givenOutput;
  if (Error error =
          options.facts.empty() ? Error::success() : facts.add(options.facts))
    return error;
  for (auto step : {&Conversion::openFolder, &Conversion::findParts})
    if (Error error = (this->*step)())
      return error;
  auto subfolders = llvm::map_to_vector(parts, [](const Part &part) {
    return StringRef(part.label).rtrim('/').str();
  });
  for (const auto &[path, weight] : options.adapters) {
    Expected<std::vector<Adapter>> opened =
        Adapter::open(path, weight, subfolders);
    if (!opened)
      return opened.takeError();
    llvm::move(*opened, std::back_inserter(adapters));
  }
  if (Error error = plan())
    return error;
  return folder.isOpen()  ? claimFolder(others)
         : output.empty() ? Error::success()
                          : checkFileOutput();
}

/// A size that gives about as many shards as the input has.
static uint64_t getShardBytes(const Part &part) {
  ArrayRef<std::string> files = part.reader->getFiles()[0];
  uint64_t largest = 0;
  for (const std::string &shard : files.drop_front())
    if (uint64_t size = 0; !llvm::sys::fs::file_size(shard, size))
      largest = std::max(largest, size);
  if (files.size() <= 2 || part.bytesBefore == 0)
    return UINT64_MAX;
  double share =
      static_cast<double>(largest) / static_cast<double>(part.bytesBefore);
  return static_cast<uint64_t>(std::min(share, 0.9) *
                               static_cast<double>(part.bytesAfter));
}

FolderChange Conversion::getChange(const Part &part) const {
  return {part.plan.configPatch, part.name,
          options.maxShardBytes.value_or(getShardBytes(part))};
}

Expected<OwningOpRef<ModuleOp>> Conversion::getRecipe() const {
  if (parts.size() != 1)
    return createStringError("a recipe is for one checkpoint, and the model "
                             "has several; convert one subfolder");
  const Part &part = parts[0];
  if (part.source->hasRenamed())
    return createStringError(
        "a recipe cannot tell apart the tensors of two adapters for one layer; "
        "merge them without --recipe");
  OwningOpRef<ModuleOp> recipe = buildRecipe(part.plan.tensors, *part.source,
                                             context, /*measuresErrors=*/false);
  (*recipe)->setAttr(
      kFingerprintAttr,
      StringAttr::get(context, computeFingerprint(part.plan.tensors)));
  FolderChange change = getChange(part);
  size_t tensors = part.reader->getNames().size();
  for (const Adapter &adapter : adapters) {
    tensors += adapter.reader->getNames().size();
    change.addAdapter(adapter.getSettings());
  }
  change.tensors = tensors;
  if (!part.inputConfig.empty() || folder.isOpen() || !adapters.empty())
    change.write(*recipe);
  return recipe;
}

static Error begin(WeightSink &writer, ArrayRef<TensorPlan> tensors) {
  std::vector<WeightEntry> entries;
  for (const TensorPlan &tensor : tensors)
    llvm::append_range(entries, tensor.getOutputs());
  return writer.begin(entries, computeFingerprint(tensors));
}

Error Conversion::run(jit::Evaluator &evaluator,
                      function_ref<void(uint64_t, uint64_t)> onProgress) {
  if (Error error = folder.isOpen() ? stageOtherFiles() : Error::success())
    return error;
  uint64_t done = 0;
  for (Part &part : parts) {
    std::string path = output;
    if (folder.isOpen())
      if (Error error = folder.stage(part.label + part.name).moveInto(path))
        return error;
    bool replacesInput = llvm::sys::fs::equivalent(
        part.input,
        joinPath(getFolder(path), llvm::sys::path::filename(part.input)));
    std::unique_ptr<CheckpointWriter> writer = getCheckpointFormat(path).create(
        path, {part.reader->getMetadata(), getChange(part).maxShardBytes,
               replacesInput});
    if (Error error = begin(*writer, part.plan.tensors))
      return error;
    if (Error error = applyPlans(
            part.plan.tensors, *part.source, *writer, evaluator,
            [&](uint64_t written) { onProgress(done + written, bytesAfter); },
            part.errors))
      return llvm::createFileError(part.input, std::move(error));
    if (Error error = writer->commit())
      return error;
    done += part.bytesAfter;
  }
  return folder.isOpen() ? folder.commit() : Error::success();
}
