#include "prefold/interfaces/LayoutPattern.h"

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Sizes.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/LineIterator.h"

using namespace mlir;
using namespace prefold;

static constexpr char kCatalogue[] =
#include "layouts.txt.inc"
    ;
/// With these, the digits of a layout fit a mask, and its extents an integer.
static constexpr size_t kMaxDigits = 48, kMaxLeadingDims = 16;
static constexpr uint64_t kMaxTileElements = uint64_t{1} << 32;

SmallVector<std::pair<StringRef, StringRef>> LayoutPattern::getCatalogue() {
  SmallVector<std::pair<StringRef, StringRef>> entries;
  for (llvm::line_iterator line(llvm::MemoryBufferRef(kCatalogue, ""),
                                /*SkipBlanks=*/true, '#');
       !line.is_at_end(); ++line)
    entries.push_back(line->split(" = "));
  return entries;
}

bool LayoutPattern::holdsField(Type type, unsigned bits) {
  return type.isIntOrFloat() &&
         (type.getIntOrFloatBitWidth() == bits ||
          (type.isInteger() && type.getIntOrFloatBitWidth() > bits));
}

/// Each of its methods returns false after it has noted a fault.
class LayoutPattern::Parser {
public:
  explicit Parser(LayoutPattern &pattern)
      : pattern(pattern), rest(pattern.text) {}

  Error run() {
    if (parseSide(pattern.source) &&
        (consume("->") || fail("expected a digit or '->'")) &&
        parseSide(pattern.result) &&
        (rest.empty() || fail("expected a digit")) && finish())
      return Error::success();
    return createStringError("in the layout '" + pattern.text + "': " + fault);
  }

private:
  using Digits = SmallVector<unsigned, 3>;

  bool fail(const Twine &why) {
    fault =
        (why + (rest.empty() ? "" : " at '" + rest.take_front(16) + "'")).str();
    return false;
  }
  bool consume(StringRef token) {
    rest = rest.ltrim();
    return rest.consume_front(token);
  }
  bool startsName() {
    rest = rest.ltrim();
    return !rest.empty() && llvm::isAlpha(rest.front());
  }
  StringRef takeName() {
    StringRef name =
        rest.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
    rest = rest.drop_front(name.size());
    return name;
  }

  /// A digit that the result mixes with another is held as its bits.
  bool isMixed(StringRef name) const {
    for (StringRef word : llvm::split(pattern.text, '^')) {
      auto isSeparator = [](char c) { return !llvm::isAlnum(c) && c != '_'; };
      bool follows = word.begin() != pattern.text.data();
      bool precedes = word.end() != StringRef(pattern.text).end();
      word = word.trim();
      StringRef before = word;
      if ((follows && word.take_until(isSeparator) == name) ||
          (precedes && before.consume_back(name) &&
           (before.empty() || isSeparator(before.back()))))
        return true;
    }
    return false;
  }

  bool declare(Digits &dim) {
    StringRef name = takeName();
    uint32_t radix = 0;
    if (consume(":") &&
        ((rest = rest.ltrim()).consumeInteger(10, radix) || radix == 0))
      return fail("expected a radix from 1 up");
    if (radix == 0 && !dim.empty())
      return fail("'" + name +
                  "' needs a radix, as it is not first in its dimension,");
    bool isInXor = isMixed(name);
    if (isInXor && (radix < 2 || !llvm::isPowerOf2_32(radix)))
      return fail("'" + name +
                  "' is in an XOR, so its radix must be a power of two");
    auto [entry, isNew] = digits.try_emplace(name);
    if (!isNew)
      return fail("'" + name + "' stands twice");
    for (unsigned part = isInXor ? llvm::Log2_32(radix) : 1; part != 0;
         --part) {
      entry->second.push_back(pattern.radices.size());
      pattern.radices.push_back(isInXor ? 2 : radix);
    }
    tileElements =
        llvm::SaturatingMultiply<uint64_t>(tileElements, std::max(radix, 1U));
    if (pattern.radices.size() > kMaxDigits || tileElements > kMaxTileElements)
      return fail(
          "it has over 48 digits, or its radices multiply to over 2^32");
    dim.append(entry->second);
    pattern.xors.resize(pattern.radices.size());
    return true;
  }

  bool place(Digits &dim) {
    Digits own;
    do {
      StringRef name = startsName() ? takeName() : "";
      auto found = digits.find(name);
      if (found == digits.end())
        return fail("'" + name + "' is no digit of the source");
      if (own.empty()) {
        if (!placed.insert(name).second)
          return fail("'" + name + "' stands twice");
        own = found->second;
      }
      if (found->second.size() != own.size())
        return fail("the digits of an XOR must have one radix");
      for (auto [digit, other] : llvm::zip_equal(own, found->second))
        pattern.xors[digit] ^= uint64_t{1} << other;
    } while (consume("^"));
    dim.append(own);
    return true;
  }

  bool parseWord(Side &side) {
    unsigned width = 0;
    if (!consume(":") || !consume("i") || rest.consumeInteger(10, width) ||
        !llvm::is_contained({8U, 16U, 32U, 64U}, width))
      return fail("expected ':i8', ':i16', ':i32' or ':i64' after a word");
    int64_t fields = 1;
    for (unsigned digit : side.dims.back())
      fields *= pattern.radices[digit];
    if (fields < 2 || width % fields != 0)
      return fail(
          "the digits of a word must cut it into two or more equal fields");
    side.fieldBits = width / fields;
    return true;
  }

  bool parseSide(Side &side) {
    auto parseDigit = [&] {
      return &side == &pattern.source ? declare(side.dims.back())
                                      : place(side.dims.back());
    };
    while (true) {
      StringRef closer = consume("(") ? ")" : consume("[") ? "]" : "";
      if (closer.empty() && !startsName())
        return !side.dims.empty() || fail("expected a digit");
      if (side.fieldBits != 0)
        return fail("a word must be the last dimension");
      side.dims.emplace_back();
      do
        if (!(startsName() ? parseDigit() : fail("expected a digit")))
          return false;
      while (!closer.empty() && !consume(closer));
      if (closer == "]" && !parseWord(side))
        return false;
    }
  }

  bool finish() {
    for (StringRef name : digits.keys())
      if (!placed.contains(name))
        return fail("the result lacks '" + name + "'");
    if (pattern.source.fieldBits != 0 && pattern.result.fieldBits != 0 &&
        pattern.source.fieldBits != pattern.result.fieldBits)
      return fail("the fields of its two words differ in width");
    Layout::Dim all{
        1, llvm::to_vector<3>(llvm::seq<unsigned>(pattern.radices.size()))};
    return Layout::get(pattern.radices, all, all, pattern.xors) ||
           fail("its XORs cannot be undone");
  }

  LayoutPattern &pattern;
  StringRef rest;
  llvm::StringMap<Digits> digits;
  /// The digits that have their place in the result.
  llvm::StringSet<> placed;
  uint64_t tileElements = 1;
  std::string fault;
};

Expected<LayoutPattern> LayoutPattern::parse(StringRef text) {
  LayoutPattern pattern;
  pattern.text = text.trim().str();
  if (!text.contains("->")) {
    auto catalogue = getCatalogue();
    const auto *entry = llvm::find_if(
        catalogue, [&](auto named) { return named.first == pattern.text; });
    if (entry == catalogue.end())
      return createStringError(
          "the layout '" + text + "' has no '->', and is none of " +
          llvm::join(llvm::make_first_range(catalogue), ", "));
    pattern.text = entry->second.str();
  }
  if (Error error = Parser(pattern).run())
    return error;
  return pattern;
}

Expected<Layout> LayoutPattern::apply(StringRef text, RankedTensorType type) {
  Expected<LayoutPattern> pattern = parse(text);
  return pattern ? pattern->apply(type) : pattern.takeError();
}

Expected<Layout> LayoutPattern::apply(RankedTensorType type) const {
  auto fail = [&](const Twine &why) {
    return createStringError(
        formatv("the layout '{0}' does not fit {1}: ", text, type) + why);
  };
  Type element = type.getElementType();
  if (!type.hasStaticShape() || isEmptyTensor(type) || !element.isIntOrFloat())
    return fail("it takes a static shape, and integers or floats");
  auto getCapacity = [](ArrayRef<int64_t> all, ArrayRef<unsigned> digits) {
    uint64_t capacity = 1;
    for (unsigned digit : digits)
      capacity = llvm::SaturatingMultiply<uint64_t>(
          capacity, std::max<int64_t>(all[digit], 1));
    return static_cast<int64_t>(capacity);
  };
  Layout::Shape shape(type.getShape());
  if (source.fieldBits != 0) {
    shape.push_back(getCapacity(radices, source.dims.back()));
    if (!element.isInteger(source.fieldBits * shape.back()))
      return fail("its words are of another type");
  } else if (result.fieldBits != 0 && !holdsField(element, result.fieldBits)) {
    return fail("its fields have " + Twine(result.fieldBits) + " bits");
  }
  if (shape.size() < source.dims.size() ||
      shape.size() > source.dims.size() + kMaxLeadingDims)
    return fail("it takes " +
                Twine(source.dims.size() - (source.fieldBits != 0)) +
                " dimensions, and up to 16 before them");

  Layout::Shape sized = radices;
  Layout::Xors mixed = xors;
  SmallVector<Layout::Dim> from, to;
  for (int64_t extent : ArrayRef(shape).drop_back(source.dims.size())) {
    from.push_back({extent, {static_cast<unsigned>(sized.size())}});
    mixed.push_back(uint64_t{1} << sized.size());
    sized.push_back(extent);
  }
  to = from;
  for (auto [digits, extent] : llvm::zip_equal(
           source.dims, ArrayRef(shape).take_back(source.dims.size()))) {
    int64_t tile = getCapacity(radices, digits);
    if (radices[digits[0]] == 0)
      sized[digits[0]] = llvm::divideCeilSigned(extent, tile);
    else if (tile < extent)
      return fail("the digits of one dimension count only to " + Twine(tile));
    from.push_back({extent, digits});
  }
  if (!llvm::isUInt<62>(getElementCount(sized)))
    return fail("the result would have too many elements");
  for (const auto &digits : result.dims)
    to.push_back({getCapacity(sized, digits), digits});
  // The pattern gives the digits of the result from those of the source, as the
  // inverse does.
  return Layout::get(sized, to, from, mixed)
      ->inverse()
      .inWords(source.fieldBits, result.fieldBits);
}
