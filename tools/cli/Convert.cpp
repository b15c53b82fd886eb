// `prefold convert`: runs a conversion, and says what it did or would do.

#include "prefold/consteval/convert/Conversion.h"
#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/run/Output.h"
#include "prefold/consteval/run/Paths.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/tools/cli/Process.h"
#include "prefold/tools/cli/ProgressBar.h"
#include "prefold/tools/cli/Session.h"
#include "prefold/tools/report/Format.h"

#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;
using namespace prefold::convert;
using report::escapeUnprintable;
using report::formatCount;

static Error checkFiles(const Flags &given, const Conversion &conversion) {
  for (const Part &part : conversion.parts) {
    Flags flags = given;
    flags.input = part.inputConfig;
    flags.weights = {part.input};
    flags.weightsOut = given.isDryRun ? "" : conversion.getOutput(part);
    if (Error error = checkPaths(flags))
      return error;
    watchMappedFiles(part.reader->getFiles()[0]);
    for (const Adapter &adapter : conversion.adapters) {
      flags.input = adapter.getPath();
      if (Error error = checkPaths(flags))
        return error;
      if (Error error = protectSettings(flags, flags.input))
        return error;
      watchMappedFiles(flags.input);
    }
    // A folder spares its inputs by itself, unless it is the input.
    if (conversion.writesFolder())
      flags.weightsOut.clear();
    if (Error error = checkPaths(flags, *part.reader))
      return error;
  }
  return Error::success();
}

static SmallVector<std::string> listSteps(const TensorPlan &tensor) {
  if (tensor.dequantization)
    return {formatv("dequantize to {0}", tensor.elementType).str()};
  SmallVector<std::string> steps;
  if (tensor.source != tensor.name)
    steps.push_back((tensor.slice ? "take a part of " : "take ") +
                    tensor.source);
  if (!tensor.trainedRows.empty())
    steps.emplace_back("set the rows of trained tokens");
  if (!tensor.updates.empty())
    steps.push_back("merge " + formatCount(tensor.updates.size(), "adapter"));
  if (tensor.isCast())
    steps.push_back(formatv("cast to {0}", tensor.elementType));
  if (tensor.quantization == Quantization::Int4)
    steps.push_back(
        formatv("quantize to int4 in groups of {0}", tensor.groupSize));
  else if (tensor.quantization != Quantization::None)
    steps.push_back(tensor.quantization == Quantization::Int8
                        ? "quantize to int8"
                        : "quantize to fp8");
  return steps;
}

static std::string describe(const TensorPlan &tensor) {
  SmallVector<std::string> steps = listSteps(tensor);
  std::string text = steps.empty() ? "copy" : llvm::join(steps, ", ");
  return tensor.whyLeft.empty()
             ? text
             : text + " (left in full precision: " + tensor.whyLeft + ")";
}

/// The type of the source, if that is not the plan's own.
static RankedTensorType getTypeBefore(const Part &part,
                                      const TensorPlan &tensor) {
  return tensor.dequantization
             ? part.reader->getType(tensor.source, tensor.type.getContext())
             : tensor.type;
}

static llvm::json::Value toJson(const Conversion &conversion) {
  using namespace llvm::json;
  Array tensors;
  for (const Part &part : conversion.parts) {
    for (auto [index, tensor] : llvm::enumerate(part.plan.tensors)) {
      RankedTensorType type = getTypeBefore(part, tensor);
      Object entry{{"name", report::toUTF8(part.label + tensor.name)},
                   {"source", tensor.source},
                   {"type", formatv("{0}", type).str()},
                   {"steps", Array(listSteps(tensor))},
                   {"bytes_before", getByteSize(type)},
                   {"bytes_after", tensor.getBytesAfter()},
                   {"why_left", tensor.whyLeft}};
      if (tensor.isQuantized() && index < part.errors.size() &&
          std::isfinite(part.errors[index]))
        entry["error"] = part.errors[index];
      tensors.push_back(std::move(entry));
    }
  }
  return Object{{"bytes_before", conversion.bytesBefore},
                {"bytes_after", conversion.bytesAfter},
                {"tensors", std::move(tensors)}};
}

static void listTensors(const Conversion &conversion, raw_ostream &os) {
  for (const Part &part : conversion.parts) {
    for (const TensorPlan &tensor : part.plan.tensors) {
      RankedTensorType type = getTypeBefore(part, tensor);
      os << escapeUnprintable(
                formatv("{0}{1}: {2}, {3} -> {4}: {5}", part.label, tensor.name,
                        type, formatBytes(getByteSize(type)),
                        formatBytes(tensor.getBytesAfter()), describe(tensor))
                    .str())
         << '\n';
    }
  }
}

static std::string summarize(const Conversion &conversion) {
  uint64_t merged = 0, cast = 0, quantized = 0, copied = 0, quantizedBytes = 0,
           dequantized = 0;
  for (const Part &part : conversion.parts) {
    for (const TensorPlan &tensor : part.plan.tensors) {
      merged += tensor.isMerged();
      dequantized += tensor.dequantization.has_value();
      cast += tensor.isCast() && !tensor.dequantization;
      quantized += tensor.isQuantized();
      quantizedBytes += tensor.isQuantized() ? getByteSize(tensor.type) : 0;
      copied += tensor.isCopy();
    }
  }
  std::string summary = formatv(
      "{0} -> {1}. Tensors: {2:N} merged, {3:N} cast, {4:N} "
      "quantized, {5:N} copied.",
      formatBytes(conversion.bytesBefore), formatBytes(conversion.bytesAfter),
      merged, cast, quantized, copied);
  if (dequantized != 0)
    summary += formatv(" Dequantized: {0:N}.", dequantized);
  if (quantized != 0)
    summary += formatv(" {0:P0} of the bytes are quantized.",
                       static_cast<double>(quantizedBytes) /
                           static_cast<double>(conversion.bytesBefore));
  return summary;
}

static void warnOfLayersLeft(Session &session, const Conversion &conversion) {
  constexpr size_t maxNamed = 4;
  llvm::MapVector<std::string, std::vector<std::string>,
                  llvm::StringMap<unsigned>>
      byCause;
  bool isAnyQuantized = false;
  for (const Part &part : conversion.parts) {
    for (const TensorPlan &tensor : part.plan.tensors) {
      isAnyQuantized |= tensor.isQuantized();
      if (tensor.isSurprise)
        byCause[report::maskNumbers(tensor.name) + '\n' + tensor.whyLeft]
            .push_back(part.label + tensor.name);
    }
  }
  for (const auto &[key, names] : byCause)
    session.warn((names.size() <= maxNamed
                      ? llvm::join(llvm::map_range(names, quote), ", ")
                      : quote(names.front()) + " and " +
                            formatCount(names.size() - 1, "layer") +
                            " like it") +
                 (names.size() == 1 ? " is" : " are") +
                 " not quantized: " + StringRef(key).rsplit('\n').second);
  if (!isAnyQuantized &&
      session.flags.conversion.quantization != Quantization::None)
    session.warn("no tensor is quantized; --dry-run gives the reason for each");
}

static void printMeasurements(Session &session, const Conversion &conversion) {
  constexpr size_t maxListed = 5;
  std::vector<std::pair<double, std::string>> errors;
  for (const Part &part : conversion.parts)
    for (auto [tensor, error] : llvm::zip_equal(part.plan.tensors, part.errors))
      if (tensor.isQuantized())
        errors.emplace_back(error, part.label + tensor.name);
  if (errors.empty() || session.flags.quiet)
    return;
  llvm::sort(errors, std::greater<>());
  llvm::errs()
      << "Largest errors (root mean square, relative to the weight's):\n";
  for (const auto &[error, name] : ArrayRef(errors).take_front(maxListed))
    llvm::errs() << formatv("{0,8:P2}  {1}\n", error, escapeUnprintable(name));
}

LogicalResult cli::runConvert(Session &session) {
  const Flags &flags = session.flags;
  ProgressBar progress(!flags.quiet, ProgressBar::Unit::Bytes,
                       flags.forcesProgress);
  Conversion conversion(flags.conversion, &session.context);
  Output recipeFile(flags.recipe), planFile(flags.plan);
  if (failed(check(
          conversion.open(flags.input, flags.isDryRun ? "" : flags.weightsOut,
                          {flags.recipe, flags.warnings, flags.plan}))) ||
      failed(check(checkFiles(flags, conversion))) ||
      failed(check(recipeFile.open())) || failed(check(planFile.open())))
    return failure();
  if (OwningOpRef<ModuleOp> recipe;
      recipeFile && (failed(check(conversion.getRecipe().moveInto(recipe))) ||
                     failed(check(recipeFile.write(*recipe)))))
    return failure();

  if (flags.isDryRun) {
    if (failed(check(Output("-").write([&](raw_ostream &os) {
          listTensors(conversion, os);
          os << "It would convert " << summarize(conversion) << '\n';
          return Error::success();
        }))))
      return failure();
  } else {
    Options options = flags.options;
    options.maxWork = kUnlimited;
    jit::Evaluator evaluator(&session.context, options, session.timing);
    Error error = conversion.run(evaluator, [&](uint64_t done, uint64_t total) {
      progress.update(done, total);
    });
    progress.clear();
    if (failed(check(std::move(error))))
      return failure();
    if (!flags.quiet)
      llvm::errs() << formatv("Wrote {0} in {1:F2} s: {2}\n", flags.weightsOut,
                              progress.getSeconds(), summarize(conversion));
    printMeasurements(session, conversion);
  }
  warnOfLayersLeft(session, conversion);
  for (const std::string &warning : conversion.warnings)
    session.warn(warning);
  if (planFile && (failed(check(planFile.writeJson(toJson(conversion)))) ||
                   failed(check(planFile.commit()))))
    return failure();
  return check(recipeFile.commit());
}
