#include "prefold/interfaces/OptionTable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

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

template <typename Field, typename Value>
static bool assign(Field &field, std::optional<Value> value) {
  if (value)
    field = *value;
  return value.has_value();
}

template <bool Options::*Field>
static bool parseSwitch(Options &options, StringRef /*text*/) {
  options.*Field = true;
  return true;
}

static bool parseTiles(Options &options, StringRef text) {
  SmallVector<StringRef> parts;
  text.split(parts, ',');
  std::array<int64_t, 3> tiles{};
  if (parts.size() != tiles.size())
    return false;
  for (auto [part, tile] : zip(parts, tiles))
    if (part.trim().getAsInteger(10, tile) || tile < 1 || tile > 4096)
      return false;
  options.packMatmul = tiles;
  return true;
}

static constexpr OptionInfo kTable[] = {
    {OptionInfo::Policy, "max-growth", "size",
     "How much the module may grow (default: 1 MiB plus 2% of its constants)",
     kValidSizes,
     [](Options &options, StringRef text) {
       return assign(options.maxGrowth, parseSize(text));
     }},
    {OptionInfo::Policy, "fold-widening", "",
     "Store dequantized and extended weights too", "",
     parseSwitch<&Options::foldWidening>},
    {OptionInfo::Policy, "fold-all", "",
     "Store everything that can be evaluated, fills and broadcasts too", "",
     parseSwitch<&Options::foldAll>},
    {OptionInfo::Policy, "exact", "",
     "Keep float reductions, contractions and transcendental functions", "",
     parseSwitch<&Options::exact>},
    {OptionInfo::Policy, "max-work", "count",
     "Scalar operations that one initializer may take (default: 1e11)",
     "a count such as 5000 or 1e12, or 'unlimited'",
     [](Options &options, StringRef text) {
       return assign(options.maxWork, parseCount(text));
     }},
    {OptionInfo::Policy, "winograd", "2|4",
     "Turn 3x3 f32 convolutions into Winograd form, with this output tile",
     "2 or 4",
     [](Options &options, StringRef text) {
       return (text == "2" || text == "4") &&
              !text.getAsInteger(10, options.winograd);
     }},
    {OptionInfo::Policy, "pack-matmul", "M,N,K",
     "Turn matmuls with a constant operand into mmt4d, with these tiles",
     "three tile sizes from 1 to 4096, such as 16,16,1", parseTiles},
    {OptionInfo::Policy, "fold-batchnorm", "",
     "Move a constant scale and shift into the convolution or matmul before it",
     "", parseSwitch<&Options::foldBatchnorm>},
    {OptionInfo::Policy, "outline-arguments", "",
     "Move work on prefold.const and jax.const arguments into @NAME_prepare",
     "", parseSwitch<&Options::outlineArguments>},
    {OptionInfo::Weights, "weights-as", "form",
     "Refer to named weights as globals, arguments or inline (default: as "
     "before)",
     "globals, arguments or inline",
     [](Options &options, StringRef text) {
       return assign(options.weightsAs,
                     StringSwitch<std::optional<WeightForm>>(text)
                         .Case("globals", WeightForm::Globals)
                         .Case("arguments", WeightForm::Arguments)
                         .Case("inline", WeightForm::Inline)
                         .Default(std::nullopt));
     }},
    {OptionInfo::Evaluation, "cast-weights", "",
     "Convert weights whose float type differs from the program's", "",
     parseSwitch<&Options::castWeights>},
    {OptionInfo::Evaluation, "evaluator", "road",
     "fast (default), or general to bufferize and compile every op",
     "fast or general",
     [](Options &options, StringRef text) {
       options.evaluator = text == "general" ? Road::General : Road::Fast;
       return text == "general" || text == "fast";
     }},
    {OptionInfo::Evaluation, "memory-limit", "size",
     "Memory that evaluation may hold at once (default: 3/4 of the machine's)",
     kValidSizes,
     [](Options &options, StringRef text) {
       return assign(options.memoryLimit, parseSize(text));
     }},
};

ArrayRef<OptionInfo> prefold::getOptionTable() { return kTable; }

Error OptionInfo::set(Options &options, StringRef text) const {
  if (parse(options, text))
    return Error::success();
  return createStringError("'" + text + "' is not valid for --" + flag +
                           "; it takes " + valid);
}
