#include "prefold/tools/cli/DecimalLiterals.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

#include <charconv>

using namespace llvm;

static constexpr size_t kMaxRank = 16;
/// The literals must make up one part in this many of the text.
static constexpr size_t kMinShare = 16;

namespace {
struct Literal {
  /// From the first bracket to the last.
  StringRef elements;
  SmallVector<uint64_t, 4> shape;
  const fltSemantics *semantics = nullptr;
};
} // namespace

/// Matches from the start of a line, which no string or comment reaches over.
static std::optional<Literal> findLiteral(StringRef line) {
  line = line.ltrim(" \t");
  if (!line.consume_front("%"))
    return std::nullopt;
  line = line.drop_while([](char c) { return isAlnum(c) || c == '_'; });
  bool isConstant =
      line.consume_front(" = arith.constant dense<") ||
      line.consume_front(" = \"arith.constant\"() <{value = dense<") ||
      line.consume_front(" = \"tosa.const\"() <{values = dense<");
  if (!isConstant || !line.starts_with("["))
    return std::nullopt;

  Literal literal;
  std::tie(literal.elements, line) = line.split('>');
  if (!line.consume_front(" : tensor<"))
    return std::nullopt;
  for (uint64_t extent; !line.consumeInteger(10, extent);) {
    if (!line.consume_front("x") || extent == 0 ||
        literal.shape.size() == kMaxRank)
      return std::nullopt;
    literal.shape.push_back(extent);
  }
  literal.semantics = StringSwitch<const fltSemantics *>(line)
                          .StartsWith("bf16>", &APFloat::BFloat())
                          .StartsWith("f16>", &APFloat::IEEEhalf())
                          .StartsWith("f32>", &APFloat::IEEEsingle())
                          .StartsWith("f64>", &APFloat::IEEEdouble())
                          .Default(nullptr);
  return literal.semantics ? std::optional(literal) : std::nullopt;
}

/// Rounds to f64 first, as MLIR does.
static bool consumeFloat(StringRef &text, const fltSemantics &semantics,
                         std::string &hex) {
  bool isNegative = text.consume_front("-");
  StringRef whole = text.take_while(isDigit);
  if (whole.empty() || !text.drop_front(whole.size()).starts_with("."))
    return false;
  double magnitude = 0;
  auto [end, error] = std::from_chars(text.begin(), text.end(), magnitude);
  if (error != std::errc())
    return false;
  text = text.drop_front(end - text.begin());

  APFloat value(isNegative ? -magnitude : magnitude);
  bool losesInfo = false;
  value.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  APInt bits = value.bitcastToAPInt();
  for (unsigned low = 0; low < bits.getBitWidth(); low += 8) {
    uint64_t byte = bits.getZExtValue() >> low & 0xFF;
    hex += hexdigit(byte >> 4);
    hex += hexdigit(byte & 0xF);
  }
  return true;
}

static bool consumeElements(StringRef &text, ArrayRef<uint64_t> shape,
                            const fltSemantics &semantics, std::string &hex) {
  if (shape.empty())
    return consumeFloat(text, semantics, hex);
  for (uint64_t i = 0; i < shape.front(); ++i) {
    if (!text.consume_front(i == 0 ? "[" : ","))
      return false;
    text.consume_front(" ");
    if (!consumeElements(text, shape.drop_front(), semantics, hex))
      return false;
  }
  return text.consume_front("]");
}

std::unique_ptr<MemoryBuffer>
prefold::cli::respellDecimals(MemoryBufferRef text) {
  std::vector<Literal> literals;
  size_t decimalBytes = 0;
  for (StringRef line : split(text.getBuffer(), '\n')) {
    if (std::optional<Literal> literal = findLiteral(line)) {
      decimalBytes += literal->elements.size();
      literals.push_back(std::move(*literal));
    }
  }
  if (decimalBytes <= text.getBufferSize() / kMinShare)
    return nullptr;
  auto copy = WritableMemoryBuffer::getNewUninitMemBuffer(
      text.getBufferSize(), text.getBufferIdentifier());
  if (!copy)
    return nullptr;
  llvm::copy(text.getBuffer(), copy->getBufferStart());

  std::string hex;
  for (const Literal &literal : literals) {
    hex = "\"0x";
    StringRef rest = literal.elements;
    if (!consumeElements(rest, literal.shape, *literal.semantics, hex) ||
        !rest.empty() || hex.size() >= literal.elements.size())
      continue;
    // Padded, so that whatever follows keeps its column.
    hex += '"';
    hex.resize(literal.elements.size(), ' ');
    llvm::copy(hex, copy->getBufferStart() +
                        (literal.elements.data() - text.getBufferStart()));
  }
  return copy;
}
