#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/text/NamePattern.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"

#include <cmath>

using namespace llvm;
using namespace prefold;

/// A count such as "4096", "1.5" or "1e11", times `unit`.
static std::optional<uint64_t> parseCount(StringRef text, uint64_t unit = 1) {
  if (text == "unlimited")
    return kUnlimited;
  if (uint64_t whole = 0; !text.getAsInteger(10, whole))
    return SaturatingMultiply(whole, unit);
  double real = 0;
  if (text.empty() || !isDigit(text.front()) || text.getAsDouble(real))
    return std::nullopt;
  real *= static_cast<double>(unit);
  return real >= 0x1p64 ? kUnlimited : static_cast<uint64_t>(std::round(real));
}

std::optional<uint64_t> prefold::parseSize(StringRef text) {
  text = text.trim();
  if (text == "unlimited")
    return kUnlimited;
  StringRef number = text.take_front(text.find_last_of("0123456789") + 1);
  std::string suffix = text.drop_front(number.size()).trim().lower();
  StringRef unit = suffix;
  if (unit.empty() || unit == "b")
    return parseCount(number);
  size_t power = StringRef("kmgt").find(unit.front());
  unit = unit.drop_front();
  if (power == StringRef::npos ||
      !(unit.empty() || unit == "b" || unit == "ib"))
    return std::nullopt;
  uint64_t scale = 1;
  for (size_t i = 0; i <= power; ++i)
    scale *= unit == "b" ? 1000 : 1024;
  return parseCount(number, scale);
}

static std::string formatCount(uint64_t count) {
  return count == kUnlimited ? "unlimited" : std::to_string(count);
}

static OptionInfo makeSwitch(OptionInfo::Group group, StringRef flag,
                             bool Options::*field, StringRef help) {
  return {group,
          flag.str(),
          "",
          help.str(),
          "no value",
          [=](Options &options, StringRef text) {
            return options.*field = text.empty() || text == "true";
          },
          [=](const Options &options) { return options.*field ? "true" : ""; }};
}

static OptionInfo makeSize(OptionInfo::Group group, StringRef flag,
                           std::optional<uint64_t> Options::*field,
                           StringRef help) {
  return {group,
          flag.str(),
          "size",
          help.str(),
          kValidSizes,
          [=](Options &options, StringRef text) {
            return (options.*field = parseSize(text)).has_value();
          },
          [=](const Options &options) {
            return options.*field ? formatCount(*(options.*field)) : "";
          }};
}

static OptionInfo makeTiles(StringRef flag,
                            std::optional<Tiles> Options::*field,
                            StringRef help) {
  auto parse = [=](Options &options, StringRef text) {
    SmallVector<StringRef> parts;
    text.split(parts, ',');
    Tiles &tiles = (options.*field).emplace();
    if (parts.size() != tiles.size())
      return false;
    for (auto [part, tile] : zip(parts, tiles))
      if (part.trim().getAsInteger(10, tile))
        return false;
    return areValid(tiles);
  };
  auto print = [=](const Options &options) {
    return options.*field ? join(map_range(*(options.*field), itostr), ",")
                          : "";
  };
  return {OptionInfo::Rewrites,
          flag.str(),
          "M,N,K",
          help.str(),
          "three tile sizes from 1 to 4096, such as 8,8,1",
          parse,
          print};
}

/// `names` follow the order of the enumeration, whose first value is the
/// default.
template <typename Enum>
static OptionInfo
makeChoice(OptionInfo::Group group, StringRef flag, Enum Options::*field,
           const SmallVector<StringRef> &names, StringRef placeholder,
           StringRef valid, StringRef help) {
  auto parse = [=](Options &options, StringRef text) {
    options.*field = static_cast<Enum>(find(names, text) - names.begin());
    return !text.empty() && is_contained(names, text);
  };
  auto print = [=](const Options &options) {
    auto index = static_cast<size_t>(options.*field);
    return index == 0             ? ""
           : index < names.size() ? names[index].str()
                                  : std::to_string(index);
  };
  return {group, flag.str(), placeholder, help.str(), valid, parse, print};
}

/// Any value with a dot or a slash names a file.
static OptionInfo makeTarget() {
  OptionInfo info =
      makeChoice(OptionInfo::Rewrites, "optimize-for", &Options::optimizeFor,
                 {"", "host", "avx2", "avx512", "neon"}, "cpu|file",
                 "host, avx2, avx512, neon, or the path of a target's file, "
                 "such as gpu.json",
                 "Turn on the rewrites that pay for IREE on host, avx2, avx512 "
                 "or neon, and choose their tiles; or lay "
                 "weights out for the back end that a JSON file describes");
  info.parse = [parseCpu = info.parse](Options &options, StringRef text) {
    bool isFile = text.find_first_of("./") != StringRef::npos;
    options.targetFile = isFile ? text.str() : "";
    options.optimizeFor = Cpu::None;
    return isFile || parseCpu(options, text);
  };
  info.print = [printCpu = info.print](const Options &options) {
    StringRef file = options.targetFile;
    return file.empty()
               ? printCpu(options)
               : (file.find_first_of("./") == StringRef::npos ? "./" : "") +
                     file.str();
  };
  return info;
}

static OptionInfo makeSkip(const RewriteInfo &rewrite) {
  std::string name = rewrite.name.str();
  return {OptionInfo::Rewrites,
          "no-" + name,
          "",
          "Do not " + rewrite.summary.take_front().lower() +
              rewrite.summary.drop_front().str(),
          "",
          [=](Options &options, StringRef) {
            options.skippedRewrites.insert(name);
            return true;
          },
          [=](const Options &options) {
            return options.skippedRewrites.count(name) ? "true" : "";
          }};
}

static std::vector<OptionInfo> makeTable() {
  using Info = OptionInfo;
  std::vector<OptionInfo> table = {
      makeSize(Info::Policy, "max-growth", &Options::maxGrowth,
               "How much the module may grow (default: 1 MiB plus 2% of its "
               "constants, plus what --optimize-for chooses)"),
      makeSwitch(Info::Policy, "fold-widening", &Options::foldWidening,
                 "Store dequantized and extended weights too"),
      makeSwitch(
          Info::Policy, "fold-all", &Options::foldAll,
          "Store everything that can be evaluated, fills and broadcasts too"),
      makeSwitch(
          Info::Policy, "exact", &Options::exact,
          "Keep float reductions, contractions and transcendental functions"),
      makeSwitch(Info::Policy, "outline-arguments", &Options::outlineArguments,
                 "Move work on prefold.const and jax.const arguments into "
                 "@NAME_prepare"),
      {Info::Policy, "max-work", "count",
       "Scalar operations that one stored value may take (default: 1e11)",
       "a count such as 5000 or 1e12, or 'unlimited'",
       [](Options &options, StringRef text) {
         std::optional<uint64_t> count = parseCount(text);
         options.maxWork = count.value_or(0);
         return count.has_value();
       },
       [](const Options &options) {
         return options.maxWork == Options().maxWork
                    ? ""
                    : formatCount(options.maxWork);
       }},

      makeSwitch(Info::Rewrites, "fold-batchnorm", &Options::foldBatchnorm,
                 "Move a constant scale and shift into the convolution or "
                 "matmul before it"),
      {Info::Rewrites, "winograd", "2|4",
       "Turn 3x3 f32 convolutions into Winograd form, with this output tile",
       "2 or 4",
       [](Options &options, StringRef text) {
         return (text == "2" || text == "4") &&
                !text.getAsInteger(10, options.winograd);
       },
       [](const Options &options) {
         return options.winograd == 0 ? "" : std::to_string(options.winograd);
       }},
      makeTiles(
          "pack-matmul", &Options::packMatmul,
          "Turn matmuls with a constant operand into mmt4d, with these tiles"),

      makeTiles("pack-conv", &Options::packConv,
                "Turn convolutions with a constant filter into mmt4d, with "
                "these tiles"),
      makeSwitch(Info::Rewrites, "expand-winograd", &Options::expandWinograd,
                 "Write Winograd's input and output transforms as ordinary "
                 "linalg ops"),
      makeSwitch(
          Info::Rewrites, "merge-matmuls", &Options::mergeMatmuls,
          "Join products that share their input, and merge low-rank branches"),
      makeTarget(),
      makeChoice(Info::Weights, "weights-as", &Options::weightsAs,
                 {"", "globals", "arguments", "inline", "iree"}, "form",
                 "globals, arguments, inline or iree",
                 "Refer to named weights as globals, arguments, inline, or as "
                 "IREE's parameters (default: as before)"),
      {Info::Weights, "weight-arguments", "regex",
       "Take the arguments whose location has a matching name for named "
       "weights",
       "a regular expression",
       [](Options &options, StringRef text) {
         options.weightArguments = text.str();
         return !errorToBool(NamePattern::compile(text).takeError());
       },
       [](const Options &options) { return options.weightArguments; }},

      makeSwitch(Info::Evaluation, "cast-weights", &Options::castWeights,
                 "Convert weights whose float type differs from the program's"),
      makeChoice(
          Info::Evaluation, "evaluator", &Options::evaluator,
          {"fast", "general"}, "fast|general", "fast or general",
          "fast (default), or general to bufferize and compile every op"),
      makeSize(Info::Evaluation, "memory-limit", &Options::memoryLimit,
               "Memory that evaluation may hold at once (default: 3/4 of what "
               "the process may use)"),
      makeSwitch(Info::Host, "release-blobs", &Options::releaseBlobs,
                 "Free the blobs of the resources that were folded away"),
  };
  for (const RewriteInfo &rewrite : getRewriteTable())
    table.push_back(makeSkip(rewrite));
  return table;
}

ArrayRef<OptionInfo> prefold::getOptionTable() {
  static const std::vector<OptionInfo> table = makeTable();
  return table;
}

Error prefold::refuseValue(StringRef value, StringRef flag, StringRef valid) {
  return createStringError("'" + value + "' is not valid for --" + flag +
                           "; it takes " + valid);
}

Error OptionInfo::set(Options &options, StringRef text) const {
  return parse(options, text) ? Error::success()
                              : refuseValue(text, flag, valid);
}

std::string prefold::formatOptions(const Options &options, unsigned groups,
                                   StringRef prefix) {
  SmallVector<std::string> words;
  for (const OptionInfo &info : getOptionTable())
    if (std::string value = info.print(options);
        (info.group & groups) != 0 && !value.empty())
      words.push_back(prefix.str() + info.flag +
                      (info.isSwitch() ? "" : "=" + value));
  return join(words, " ");
}

Error prefold::parseOptions(StringRef text, Options &options) {
  SmallVector<StringRef> words;
  SplitString(text, words);
  for (StringRef word : words) {
    auto [flag, value] = word.split('=');
    const OptionInfo *info =
        find_if(getOptionTable(), [flag = flag](const OptionInfo &known) {
          return known.flag == flag;
        });
    if (info == getOptionTable().end())
      return createStringError("there is no option '" + flag + "'");
    if (Error error = info->set(options, value))
      return error;
  }
  return Error::success();
}

Error prefold::validateOptions(const Options &options) {
  Options copy;
  for (const OptionInfo &info : getOptionTable())
    if (std::string value = info.print(options); !value.empty())
      if (Error error = info.set(copy, value))
        return error;
  for (const std::string &name : options.skippedRewrites)
    if (!copy.skippedRewrites.count(name))
      return createStringError("there is no rewrite '" + name + "' to skip");
  return Error::success();
}
