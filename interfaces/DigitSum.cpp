#include "prefold/interfaces/DigitSum.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"

#include <numeric>

using namespace llvm;
using namespace prefold;
using Digits = DigitSum::Digits;
using Sum = LoopDigits::Sum;

/// Tables are enumerated, so their size bounds the work.
static constexpr int64_t kMaxTablePoints = 1 << 18;
/// No sum is larger at any point, so that two can be added without overflow.
static constexpr double kMaxMagnitude = 0x1p60;

static Digits getBit(unsigned digit) { return Digits{1} << digit; }

/// Those of the first `count` digits that are among `digits`, the least
/// significant first.
static SmallVector<unsigned> listFromLowest(Digits digits, unsigned count) {
  return filter_to_vector(reverse(seq(count)), [&](unsigned digit) {
    return (digits & getBit(digit)) != 0;
  });
}

Digits DigitSum::getDigits() const {
  Digits all = 0;
  for (Digits digits : make_first_range(terms))
    all |= digits;
  return all;
}

bool DigitSum::hasXor() const {
  return !all_of(make_first_range(terms), has_single_bit<Digits>);
}

LoopDigits::LoopDigits(ArrayRef<int64_t> extents) {
  for (auto [loop, extent] : enumerate(extents))
    if (extent != 1) {
      radices.push_back(extent);
      loops.push_back(loop);
    }
}

Digits LoopDigits::getDigitsOf(unsigned loop) const {
  Digits digits = 0;
  for (auto [digit, owner] : enumerate(loops))
    digits |= owner == loop ? getBit(digit) : 0;
  return digits;
}

DigitSum LoopDigits::getIndex(unsigned loop) const {
  DigitSum index;
  int64_t scale = 1;
  for (unsigned digit : reverse(seq<unsigned>(loops.size())))
    if (loops[digit] == loop)
      index.terms[getBit(digit)] = std::exchange(scale, scale * radices[digit]);
  return index;
}

LoopDigits::Range LoopDigits::getRange(const DigitSum &sum) const {
  Range range{sum.offset, sum.offset};
  for (auto [digits, scale] : sum.terms)
    (scale < 0 ? range.least : range.most) +=
        scale * (radices[countr_zero(digits)] - 1);
  return range;
}

int64_t LoopDigits::countPoints(Digits digits) const {
  int64_t count = 1;
  for (auto [digit, radix] : enumerate(radices))
    count *= digits & getBit(digit) ? radix : 1;
  return count;
}

void LoopDigits::askForCut(unsigned digit, int64_t low) {
  if (!cut && low > 1 && low < radices[digit] && radices[digit] % low == 0)
    cut = {digit, low};
}

bool LoopDigits::refine() {
  if (!cut)
    return false;
  auto [digit, low] = *std::exchange(cut, std::nullopt);
  radices[digit] /= low;
  radices.insert(radices.begin() + digit + 1, low);
  loops.insert(loops.begin() + digit + 1, loops[digit]);
  return true;
}

Sum LoopDigits::add(const Sum &lhs, const Sum &rhs, int64_t scaleOfRhs) const {
  if (!lhs || !rhs)
    return std::nullopt;
  auto measure = [&](const DigitSum &sum) {
    double magnitude = std::abs(static_cast<double>(sum.offset));
    for (auto [digits, scale] : sum.terms)
      magnitude += std::abs(static_cast<double>(scale) *
                            static_cast<double>(radices[countr_zero(digits)]));
    return magnitude;
  };
  if (measure(*lhs) +
          measure(*rhs) * std::abs(static_cast<double>(scaleOfRhs)) >
      kMaxMagnitude)
    return std::nullopt;
  DigitSum sum = *lhs;
  sum.offset += rhs->offset * scaleOfRhs;
  for (auto [digits, scale] : rhs->terms)
    if ((sum.terms[digits] += scale * scaleOfRhs) == 0)
      sum.terms.erase(digits);
  return sum;
}

Sum LoopDigits::multiply(const Sum &lhs, const Sum &rhs) const {
  if (!lhs || !rhs || !(lhs->isConstant() || rhs->isConstant()))
    return std::nullopt;
  return lhs->isConstant() ? add(0, rhs, lhs->offset)
                           : add(0, lhs, rhs->offset);
}

Sum LoopDigits::divide(const Sum &lhs, const Sum &rhs) {
  if (!lhs || !rhs || !rhs->isConstant() || rhs->offset <= 0)
    return std::nullopt;
  int64_t divisor = rhs->offset;
  DigitSum quotient, rest = lhs->offset;
  for (auto [digits, scale] : lhs->terms)
    if (scale % divisor == 0)
      quotient.terms[digits] = scale / divisor;
    else
      rest.terms[digits] = scale;
  // The terms that the divisor does not divide must never carry.
  Range range = getRange(rest);
  quotient.offset = divideFloorSigned(range.least, divisor);
  if (quotient.offset == divideFloorSigned(range.most, divisor))
    return quotient;
  for (auto [digits, scale] : rest.terms)
    askForCut(countr_zero(digits), divisor / std::gcd(divisor, scale));
  return std::nullopt;
}

Sum LoopDigits::takeRemainder(const Sum &lhs, const Sum &rhs) {
  return add(lhs, multiply(divide(lhs, rhs), rhs), -1);
}

uint64_t LoopDigits::getPossibleBits(const DigitSum &sum) const {
  if (sum.isConstant())
    return sum.offset;
  uint64_t factors = sum.offset;
  for (int64_t scale : make_second_range(sum.terms))
    factors |= scale;
  return maskTrailingOnes<uint64_t>(bit_width<uint64_t>(getRange(sum).most)) &
         maskTrailingZeros<uint64_t>(countr_zero(factors));
}

Sum LoopDigits::mask(const DigitSum &sum, uint64_t bits) {
  Sum masked = 0;
  for (bits &= getPossibleBits(sum); bits != 0;) {
    int first = countr_zero(bits), count = countr_one(bits >> first);
    masked = add(
        masked,
        takeRemainder(divide(sum, int64_t{1} << first), int64_t{1} << count),
        int64_t{1} << first);
    bits &= maskTrailingZeros<uint64_t>(first + count);
  }
  return masked;
}

Sum LoopDigits::bitAnd(const Sum &lhs, const Sum &rhs) {
  if (!lhs || !rhs || getRange(*lhs).least < 0 || getRange(*rhs).least < 0)
    return std::nullopt;
  if (lhs->isConstant() || rhs->isConstant())
    return lhs->isConstant() ? mask(*rhs, lhs->offset)
                             : mask(*lhs, rhs->offset);
  return (getPossibleBits(*lhs) & getPossibleBits(*rhs)) == 0 ? Sum(0)
                                                              : std::nullopt;
}

Sum LoopDigits::bitOr(const Sum &lhs, const Sum &rhs) {
  Sum sum = add(add(lhs, rhs), bitAnd(lhs, rhs), -1);
  // Bits that interleave are told apart one by one.
  Sum differing = sum || cut ? std::nullopt : bitXor(lhs, rhs);
  Sum shared = add(add(lhs, rhs), differing, -1);
  return shared && shared->isConstant() && shared->offset == 0 ? differing
                                                               : sum;
}

/// The bit that is the XOR of `digits`, or its complement.
static DigitSum makeBit(Digits digits, bool isInverted) {
  DigitSum bit = isInverted ? 1 : 0;
  if (digits != 0)
    bit.terms[digits] = isInverted ? -1 : 1;
  return bit;
}

Sum LoopDigits::bitXor(const Sum &lhs, const Sum &rhs) {
  if (!lhs || !rhs || getRange(*lhs).least < 0 || getRange(*rhs).least < 0)
    return std::nullopt;
  uint64_t shared = getPossibleBits(*lhs) & getPossibleBits(*rhs);
  Sum sum = add(mask(*lhs, ~shared), mask(*rhs, ~shared));
  for (; shared != 0 && sum; shared &= shared - 1) {
    int64_t place = int64_t{1} << countr_zero(shared);
    Sum left = divide(mask(*lhs, place), place),
        right = divide(mask(*rhs, place), place);
    if (!left || !right)
      return std::nullopt;
    // A sum that is only ever 0 or 1 has at most one term.
    sum = add(sum,
              makeBit(left->getDigits() ^ right->getDigits(),
                      left->offset != right->offset),
              place);
  }
  return sum;
}

std::vector<int64_t> LoopDigits::tabulate(const DigitSum &sum,
                                          Digits digits) const {
  std::vector<int64_t> values = {sum.offset};
  // For each point, which of its binary digits are 1.
  std::vector<Digits> ones = {0};
  for (unsigned digit : listFromLowest(digits, radices.size())) {
    auto term = sum.terms.find(getBit(digit));
    int64_t scale = term == sum.terms.end() ? 0 : term->second;
    for (size_t inner = values.size(), point = 0;
         point < inner * (radices[digit] - 1); ++point) {
      values.push_back(values[point] + scale);
      ones.push_back(ones[point] | getBit(digit));
    }
  }
  for (auto [mixed, scale] : sum.terms)
    if (!has_single_bit(mixed))
      for (auto [value, set] : zip_equal(values, ones))
        value += scale * (popcount(set & mixed) % 2);
  return values;
}

/// A guess at a table each of whose bits is an XOR of bits of the position.
Sum LoopDigits::fitXors(ArrayRef<int64_t> values, Digits digits) {
  if (!has_single_bit(values.size()) || *min_element(values) < 0)
    return std::nullopt;
  for (size_t point = 1; point < values.size(); ++point)
    if (size_t top = bit_floor(point);
        values[point] != (values[top] ^ values[point - top] ^ values[0]))
      return std::nullopt;
  std::array<Digits, 63> mixed = {};
  size_t stride = 1;
  for (unsigned digit : listFromLowest(digits, radices.size())) {
    askForCut(digit, 2);
    for (auto [bit, own] : enumerate(mixed))
      own |= ((values[stride] ^ values[0]) >> bit & 1) << digit;
    stride *= 2;
  }
  Sum sum = cut ? std::nullopt : Sum(0);
  for (auto [bit, own] : enumerate(mixed))
    sum =
        add(sum, makeBit(own, (values[0] >> bit & 1) != 0), int64_t{1} << bit);
  return sum;
}

Sum LoopDigits::lookUp(ArrayRef<int64_t> table, const Sum &position) {
  Digits digits = position ? position->getDigits() : 0;
  if (!position || countPoints(digits) > kMaxTablePoints)
    return std::nullopt;
  std::vector<int64_t> values = tabulate(*position, digits);
  for (int64_t &value : values)
    if (!isInt<52>(value = table[value]))
      return std::nullopt;

  // Each digit is cut where the values stop rising evenly along it.
  Sum sum = values[0];
  size_t stride = 1;
  for (unsigned digit : listFromLowest(digits, radices.size())) {
    int64_t scale = values[stride] - values[0], run = 2;
    while (run < radices[digit] &&
           values[run * stride] - values[(run - 1) * stride] == scale)
      ++run;
    askForCut(digit, run);
    sum = add(sum, makeBit(getBit(digit), false), scale);
    stride *= radices[digit];
  }
  if (!cut && !(sum && tabulate(*sum, digits) == values))
    sum = fitXors(values, digits);
  return cut ? std::nullopt : sum;
}
