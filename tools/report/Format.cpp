// Spells places, amounts and names.

#include "prefold/tools/report/Format.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Unicode.h"
#include <cmath>

using namespace llvm;
using namespace prefold;

std::string report::formatPosition(const FileLine &position) {
  if (position.column == 0)
    return formatv("{0}:{1}", position.file, position.line);
  return formatv("{0}:{1}:{2}", position.file, position.line, position.column);
}

std::string report::formatLocation(const Site &site) {
  return site.positions.empty() ? "unknown"
                                : formatPosition(site.positions.front());
}

std::string report::formatSite(const Site &site) {
  std::string text = site.layer.empty() ? site.op : site.layer + ": " + site.op;
  if (!site.computes.empty())
    text += " (" + site.computes + ")";
  if (!site.positions.empty())
    text += " at " + formatLocation(site);
  if (!site.function.empty())
    text += " in @" + site.function;
  return text;
}

std::string report::formatTime(double milliseconds) {
  if (milliseconds >= 1e15)
    return formatv("{0:e1} ms", milliseconds);
  if (milliseconds >= 100)
    return formatv("{0:N} ms", std::llround(milliseconds));
  return formatv(milliseconds >= 10  ? "{0:F1} ms"
                 : milliseconds >= 1 ? "{0:F2} ms"
                                     : "{0:F3} ms",
                 milliseconds);
}

std::string report::formatAction(const Advice &advice) {
  return advice.dropsFlag ? "drop " + advice.flag : advice.flag;
}

std::string report::formatFigures(const Report &report, const Advice &advice) {
  const Inference &now = report.assessment->after;
  std::string text = formatTime(now.milliseconds) + " -> " +
                     formatTime(advice.inference.milliseconds);
  if (advice.inference.weightWork != now.weightWork)
    text += "; work on weights " + formatCost(now.weightWork) + " -> " +
            formatCost(advice.inference.weightWork);
  text +=
      "; size " + (advice.bytesAfter == report.bytesAfter
                       ? "unchanged"
                       : formatChange(report.bytesAfter, advice.bytesAfter));
  return text +
         (advice.changesRounding ? "; changes rounding" : "; same rounding");
}

std::string report::explainUnbudgetedGrowth(const Report &report) {
  if (report.bytesAfter <= SaturatingAdd(report.bytesBefore, report.budgetUsed))
    return "";
  return formatBytes(report.bytesAfter - report.bytesBefore -
                     report.budgetUsed) +
         " of growth is outside the budget, since a flag or prefold.fold asked "
         "for it.";
}

std::string report::formatSource(const Source &source) {
  if (!source.name.empty())
    return source.name;
  std::string text = "literal " + source.type;
  if (!source.site.positions.empty())
    text += " at " + formatLocation(source.site);
  return text;
}

std::string report::formatTensor(const StoredTensor &tensor) {
  return formatv("{0}{1} ({2}), adds {3}, frees {4}",
                 tensor.name.empty() ? "" : tensor.name + ": ", tensor.type,
                 tensor.form, formatBytes(tensor.bytesAdded),
                 formatBytes(tensor.bytesFreed));
}

std::string report::formatCount(uint64_t count, StringRef noun) {
  return formatv("{0:N} {1}{2}", count, noun, count == 1 ? "" : "s");
}

std::string report::formatCost(uint64_t cost) {
  if (cost < 1000)
    return std::to_string(cost);
  double value = static_cast<double>(cost) / 1000;
  StringRef units = "kMGTPE";
  while (value >= 999.95) {
    value /= 1000;
    units = units.drop_front();
  }
  return formatv("{0:F1}{1}", value, units.front());
}

std::string report::formatChange(uint64_t before, uint64_t after) {
  if (before == after)
    return "no change";
  return after > before ? "+" + formatBytes(after - before)
                        : "-" + formatBytes(before - after);
}

/// The length of the visible character that starts `text`, or 0.
static size_t measureVisible(StringRef text) {
  const UTF8 *next = text.bytes_begin();
  UTF32 code = 0;
  if (convertUTF8Sequence(&next, text.bytes_end(), &code, strictConversion) !=
          conversionOK ||
      !sys::unicode::isPrintable(code))
    return 0;
  return next - text.bytes_begin();
}

std::string report::escapeUnprintable(StringRef text) {
  std::string result;
  while (!text.empty()) {
    size_t length = measureVisible(text);
    if (length)
      result += text.take_front(length);
    else
      result += "\\x" + toHex(text.take_front());
    text = text.drop_front(std::max<size_t>(length, 1));
  }
  return result;
}

std::string report::toUTF8(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

/// Cuts `name` into runs of digits and runs of other characters.
static SmallVector<StringRef> splitAtNumbers(StringRef name) {
  SmallVector<StringRef> runs;
  while (!name.empty()) {
    runs.push_back(isDigit(name.front()) ? name.take_while(isDigit)
                                         : name.take_until(isDigit));
    name = name.drop_front(runs.back().size());
  }
  return runs;
}

std::string report::maskNumbers(StringRef name) {
  std::string key;
  for (StringRef run : splitAtNumbers(name))
    key += isDigit(run.front()) ? "0" : run;
  return key;
}

std::string report::mergeNames(ArrayRef<std::string> names) {
  SmallVector<StringRef> merged = splitAtNumbers(names.front());
  for (StringRef name : names.drop_front())
    for (auto [common, run] : zip_equal(merged, splitAtNumbers(name)))
      if (common != run)
        common = "*";
  return join(merged, "");
}
