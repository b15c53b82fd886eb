#include "prefold/consteval/files/TargetFile.h"

#include "prefold/consteval/files/JsonFile.h"
#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace prefold;

namespace {
/// In units per nanosecond. Without rates, times only rank the layers by size.
struct Rates {
  double gflops = 1000, bandwidth = 100;
};

/// The layers that one kernel takes, and how it wants their weights.
struct Kernel {
  bool takes(const Layer &layer) const;

  std::string kind, weight;
  std::optional<std::string> input;
  /// 0 stands for one group in each column.
  std::optional<std::vector<int64_t>> groups;
  std::optional<double> zeroPoint;
  int64_t kMultiple = 1, nMultiple = 1;
  std::string weightLayout, scaleLayout, zeroPointLayout;
  Rates rates;
};

class FileTarget : public Target {
public:
  StringRef getName() const override { return name; }
  SmallVector<Form> getForms(const Layer &layer) const override;
  double getTime(const Layer &layer) const override;
  double getTimeToWrite(double bytes) const override {
    return bytes / rates.bandwidth / 1e6;
  }

  std::string name;
  Rates rates;
  std::vector<Kernel> kernels;
};

/// Reads the members of one object, and refuses those that it was not asked
/// for.
class Members {
public:
  Members(const json::Value &value, json::Path path)
      : object(value.getAsObject()), path(path) {
    if (!object)
      path.report("expected an object");
  }

  /// `parse` gets the member's value, if there is one.
  bool read(StringLiteral key, bool isRequired,
            llvm::function_ref<bool(const json::Value &, json::Path)> parse) {
    known.push_back(key);
    const json::Value *value = object ? object->get(key) : nullptr;
    if (object && !value && isRequired)
      path.field(key).report("missing value");
    return value ? parse(*value, path.field(key)) : object && !isRequired;
  }
  template <typename T>
  bool read(StringLiteral key, T &into, bool isRequired = false) {
    return read(key, isRequired, [&](const json::Value &value, json::Path at) {
      return fromJSON(value, into, at);
    });
  }
  template <typename T>
  bool readPositive(StringLiteral key, T &into) {
    return read(key, into) &&
           require(key, into > 0, "expected a positive number");
  }
  bool require(StringRef key, bool holds, StringLiteral message) {
    if (!holds)
      path.field(key).report(message);
    return holds;
  }
  bool finish() {
    return all_of(*object, [&](const auto &member) {
      return require(member.first, is_contained(known, StringRef(member.first)),
                     "unknown key");
    });
  }

private:
  const json::Object *object;
  json::Path path;
  SmallVector<StringRef> known;
};
} // namespace

static std::string print(Type type) { return formatv("{0}", type); }

bool Kernel::takes(const Layer &layer) const {
  const Layer::Storage &storage = layer.rhsStorage;
  int64_t k = layer.getExtent(layer.k) / layer.getExtent(layer.getTaps());
  if (!storage.type ||
      kind != (layer.isConvolution() ? "convolution" : "matmul") ||
      layer.arithmetic != Layer::Arithmetic::Plain)
    return false;
  // A signless type takes either sign.
  bool hasType = weight == print(storage.type) ||
                 (storage.type.isInteger() &&
                  weight == "i" + utostr(storage.type.getIntOrFloatBitWidth()));
  return hasType &&
         (!input ||
          *input == print(mlir::getElementTypeOrSelf(layer.lhs.value))) &&
         k % kMultiple == 0 && layer.getExtent(layer.n) % nMultiple == 0 &&
         (storage.groupSize != 0) == !scaleLayout.empty() &&
         storage.hasZeroPoints == !zeroPointLayout.empty() &&
         (!groups ||
          is_contained(*groups,
                       storage.groupSize == k ? 0 : storage.groupSize)) &&
         (storage.isLinear ? storage.zeroPoint == zeroPoint.value_or(0)
                           : !zeroPoint);
}

static double estimate(const Layer &layer, Type weight, const Rates &rates) {
  auto count = [&](ArrayRef<unsigned> loops) {
    int64_t extent = layer.getExtent(loops);
    return static_cast<double>(
        mlir::ShapedType::isDynamic(extent) ? kTypicalExtent : extent);
  };
  Type storage = getStorageType(weight);
  double weights = count(layer.batch) * count(layer.n) * count(layer.k);
  return std::max(2 * count(layer.m) * weights / rates.gflops,
                  weights * (storage ? getElementBits(storage) : 0) / 8 /
                      rates.bandwidth) /
         1e6;
}

double FileTarget::getTime(const Layer &layer) const {
  const auto kernel =
      find_if(kernels, [&](const Kernel &each) { return each.takes(layer); });
  return kernel == kernels.end()
             ? estimate(layer, layer.rhs.value.getType(), rates)
             : estimate(layer, layer.rhsStorage.type, kernel->rates);
}

SmallVector<Form> FileTarget::getForms(const Layer &given) const {
  Layer layer = given;
  bool swaps =
      !layer.isConvolution() && layer.rhsOrigin == Layer::Origin::RunTime;
  if (swaps)
    layer.swapFactors();
  const auto kernel =
      find_if(kernels, [&](const Kernel &each) { return each.takes(layer); });
  if (kernel == kernels.end())
    return {};
  Form form = Form::laidOut(layer, kernel->weightLayout, kernel->scaleLayout,
                            kernel->zeroPointLayout);
  form.swapsFactors = swaps;
  form.milliseconds = getTime(layer);
  return {form};
}

static bool parseRates(Members &members, Rates &rates) {
  return members.readPositive("gflops", rates.gflops) &&
         members.readPositive("gigabytes_per_second", rates.bandwidth);
}

static bool parseKernel(const json::Value &value, json::Path path,
                        Kernel &kernel) {
  Members members(value, path);
  auto parseGroups = [&](const json::Value &list, json::Path at) {
    kernel.groups.emplace();
    for (const json::Value &group :
         list.getAsArray() ? *list.getAsArray() : json::Array{nullptr})
      if (group.getAsString() == "channel" ||
          group.getAsInteger().value_or(0) > 0)
        kernel.groups->push_back(group.getAsInteger().value_or(0));
      else
        return at.report("expected a list of positive sizes or \"channel\""),
               false;
    return true;
  };
  auto parseLayouts = [&](const json::Value &object, json::Path at) {
    Members layouts(object, at);
    return layouts.read("weight", kernel.weightLayout, /*isRequired=*/true) &&
           layouts.read("scales", kernel.scaleLayout) &&
           layouts.read("zero_points", kernel.zeroPointLayout) &&
           layouts.finish();
  };
  auto isType = [](StringRef text) {
    return Regex("^([su]?i[0-9]+|bf16|f(16|32|64)|f[468]E[0-9A-Z]+)$")
        .match(text);
  };
  return members.read("kind", kernel.kind, /*isRequired=*/true) &&
         members.require(
             "kind", kernel.kind == "matmul" || kernel.kind == "convolution",
             "expected \"matmul\" or \"convolution\"") &&
         members.read("weight", kernel.weight, /*isRequired=*/true) &&
         members.require(
             "weight", isType(kernel.weight),
             "expected an element type of MLIR, such as ui4 or bf16") &&
         members.read("input", kernel.input) &&
         members.require("input", isType(kernel.input.value_or("f32")),
                         "expected an element type of MLIR, such as f16") &&
         members.read("groups", /*isRequired=*/false, parseGroups) &&
         members.read("zero_point", kernel.zeroPoint) &&
         members.readPositive("k_multiple", kernel.kMultiple) &&
         members.readPositive("n_multiple", kernel.nMultiple) &&
         members.read("layouts", /*isRequired=*/true, parseLayouts) &&
         parseRates(members, kernel.rates) && members.finish();
}

static Error parseTarget(const json::Value &value, FileTarget &target) {
  json::Path::Root root("target");
  Members members(value, root);
  auto parseKernels = [&](const json::Value &list, json::Path at) {
    if (!list.getAsArray())
      return at.report("expected a list"), false;
    for (auto [index, entry] : enumerate(*list.getAsArray())) {
      target.kernels.emplace_back().rates = target.rates;
      if (!parseKernel(entry, at.index(index), target.kernels.back()))
        return false;
    }
    return true;
  };
  if (!members.read("name", target.name, /*isRequired=*/true) ||
      !members.require(
          "name", Regex("^[A-Za-z][-_.A-Za-z0-9]*$").match(target.name),
          "expected a letter, and then letters, digits, '-', '_' or '.'") ||
      !parseRates(members, target.rates) ||
      !members.read("kernels", /*isRequired=*/true, parseKernels) ||
      !members.finish())
    return root.getError();
  for (auto [index, kernel] : enumerate(target.kernels))
    for (const std::string *layout :
         {&kernel.weightLayout, &kernel.scaleLayout, &kernel.zeroPointLayout})
      if (layout == &kernel.weightLayout || !layout->empty())
        if (Error error = LayoutPattern::parse(*layout).takeError())
          return createStringError(
              formatv("{0}, at target.kernels[{1}].layouts",
                      toString(std::move(error)), index));
  return Error::success();
}

Expected<std::unique_ptr<Target>> prefold::readTargetFile(StringRef path) {
  Expected<JsonFile> file = JsonFile::read(path);
  if (!file)
    return file.takeError();
  auto target = std::make_unique<FileTarget>();
  if (Error error = parseTarget(json::Object(file->getMembers()), *target))
    return createFileError(path, std::move(error));
  return target;
}
