// How the parts of a report are spelled, the same in every viewer.

#ifndef PREFOLD_TOOLS_REPORT_FORMAT_H
#define PREFOLD_TOOLS_REPORT_FORMAT_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"

#include <string>

namespace prefold::report {

/// Is every program expected to keep such ops? The viewers do not highlight
/// them.
inline bool isRoutine(Reason reason) {
  return reason == Reason::RuntimeInput || reason == Reason::NotLeaf;
}

/// "model.py:12:4".
std::string formatPosition(const FileLine &position);
/// The site's own position, or "unknown".
std::string formatLocation(const Site &site);
/// "fc: linalg.generic (rsqrt) at model.py:12:4 in @main", less what is
/// unknown.
std::string formatSite(const Site &site);
/// "0.25 ms", "1,204 ms".
std::string formatTime(double milliseconds);
/// "--fold-batchnorm", or "drop --exact".
std::string formatAction(const Advice &advice);
/// What following it would save and add, and whether it changes rounding.
std::string formatFigures(const Report &report, const Advice &advice);
/// Why the growth is larger than the budget that is used, or empty.
std::string explainUnbudgetedGrowth(const Report &report);
/// The source's name or, for a literal, its type and place.
std::string formatSource(const Source &source);
/// "w.transposed: tensor<4x8xf32> (weight), adds 128 B, frees 128 B".
std::string formatTensor(const StoredTensor &tensor);

/// "1 op", "2,048 ops".
std::string formatCount(uint64_t count, StringRef noun);
/// "950", "77.2M".
std::string formatCost(uint64_t cost);
/// "+1.5 KiB", "-96 B", "no change".
std::string formatChange(uint64_t before, uint64_t after);

/// Spells out, as `\x1B`, each byte that is not part of a visible character.
/// The result is valid UTF-8 that can neither steer a terminal nor break a
/// line.
std::string escapeUnprintable(StringRef text);

/// MLIR's strings are bytes, but JSON's must be UTF-8.
std::string toUTF8(StringRef text);

/// A key that is equal for names that differ only in their numbers, as those of
/// repeated layers do.
std::string maskNumbers(StringRef name);
/// One name for all of `names`, which have the same `maskNumbers`: "h.0.fc1"
/// and "h.11.fc1" give "h.*.fc1".
std::string mergeNames(ArrayRef<std::string> names);

} // namespace prefold::report

#endif // PREFOLD_TOOLS_REPORT_FORMAT_H
