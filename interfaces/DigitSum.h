// Exact arithmetic on integers that are functions of the indices of a loop
// nest.

#ifndef PREFOLD_INTERFACES_DIGITSUM_H
#define PREFOLD_INTERFACES_DIGITSUM_H

#include "prefold/interfaces/LLVM.h"

#include <map>
#include <optional>

namespace prefold {

/// `offset` plus a sum of `scale * digit`. With `j = 8 * a + b`, the value
/// `63 - j / 8` is `63 - a`. In place of a digit, a term may have the XOR of
/// several binary ones.
struct DigitSum {
  /// A bit for each digit.
  using Digits = uint64_t;

  DigitSum(int64_t offset = 0) : offset(offset) {}
  bool isConstant() const { return terms.empty(); }
  Digits getDigits() const;
  bool hasXor() const;

  int64_t offset;
  /// The scale of each term. None is 0.
  std::map<Digits, int64_t> terms;
};

/// The indices of a loop nest in mixed-radix digits, and the operations on sums
/// of those. An operation gives nothing if its result is no such sum. Where
/// finer digits would help, it also asks for a cut, and the caller starts over.
class LoopDigits {
public:
  using Sum = std::optional<DigitSum>;
  struct Range {
    int64_t least, most;
  };

  /// A loop of extent 1 has no digit. The product of `extents` is below 2^52.
  explicit LoopDigits(ArrayRef<int64_t> extents);

  /// In row-major order.
  ArrayRef<int64_t> getRadices() const { return radices; }
  DigitSum::Digits getDigitsOf(unsigned loop) const;
  DigitSum getIndex(unsigned loop) const;
  Range getRange(const DigitSum &sum) const;

  /// Makes the cut that was asked for, if any. All earlier sums are then void.
  bool refine();
  bool wantsCut() const { return cut.has_value(); }

  Sum add(const Sum &lhs, const Sum &rhs, int64_t scaleOfRhs = 1) const;
  Sum multiply(const Sum &lhs, const Sum &rhs) const;
  /// These two round down, and need a positive constant on the right.
  Sum divide(const Sum &lhs, const Sum &rhs);
  Sum takeRemainder(const Sum &lhs, const Sum &rhs);
  /// The bitwise operations need operands that are not negative.
  Sum bitAnd(const Sum &lhs, const Sum &rhs);
  Sum bitOr(const Sum &lhs, const Sum &rhs);
  Sum bitXor(const Sum &lhs, const Sum &rhs);
  /// `table[position]`, which must be in bounds.
  Sum lookUp(ArrayRef<int64_t> table, const Sum &position);

  /// The values of `sum` for all values of `digits`, in row-major order. Those
  /// include its own.
  std::vector<int64_t> tabulate(const DigitSum &sum,
                                DigitSum::Digits digits) const;
  /// The number of points that `digits` span.
  int64_t countPoints(DigitSum::Digits digits) const;

private:
  /// Asks for a digit of radix `low` at the low end of `digit`.
  void askForCut(unsigned digit, int64_t low);
  /// The bits that `sum` might have set.
  uint64_t getPossibleBits(const DigitSum &sum) const;
  Sum mask(const DigitSum &sum, uint64_t bits);
  Sum fitXors(ArrayRef<int64_t> values, DigitSum::Digits digits);

  SmallVector<int64_t> radices;
  SmallVector<unsigned> loops;
  std::optional<std::pair<unsigned, int64_t>> cut;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_DIGITSUM_H
