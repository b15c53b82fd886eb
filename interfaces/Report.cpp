#include "prefold/interfaces/Report.h"

#include "prefold/interfaces/LLVM.h"
#include <array>

using namespace prefold;

Outcome prefold::getOutcome(Reason reason) {
  if (reason <= Reason::FeedsRuntime)
    return Outcome::Hoisted;
  return reason == Reason::InsideHoisted ? Outcome::Absorbed : Outcome::Kept;
}

StringRef prefold::stringify(Outcome outcome) {
  static constexpr std::array names = {"hoisted", "absorbed", "kept"};
  return names[static_cast<size_t>(outcome)];
}

StringRef prefold::stringify(Reason reason) {
  static constexpr std::array names = {"forced",
                                       "feeds-runtime",
                                       "inside-hoisted",
                                       "pinned",
                                       "mutable-global",
                                       "target-dependent",
                                       "side-effects",
                                       "not-hoistable",
                                       "runtime-input",
                                       "boundary",
                                       "missing-data",
                                       "dynamic-shape",
                                       "undefined-contents",
                                       "inexact",
                                       "not-leaf",
                                       "operand-not-hoistable",
                                       "widens-weights",
                                       "size-growth",
                                       "cost-limit",
                                       "no-lowering",
                                       "traps"};
  static_assert(names.size() == static_cast<size_t>(Reason::Traps) + 1);
  return names[static_cast<size_t>(reason)];
}

std::optional<Reason> prefold::parseReason(StringRef spelling) {
  for (uint8_t index = 0; index <= static_cast<uint8_t>(Reason::Traps); ++index)
    if (stringify(static_cast<Reason>(index)) == spelling)
      return static_cast<Reason>(index);
  return std::nullopt;
}

std::string prefold::formatBytes(uint64_t bytes) {
  if (bytes < 1024)
    return std::to_string(bytes) + " B";
  static constexpr std::array units = {"KiB", "MiB", "GiB",
                                       "TiB", "PiB", "EiB"};
  double value = static_cast<double>(bytes) / 1024;
  size_t unit = 0;
  for (; value >= 1024; ++unit)
    value /= 1024;
  return formatv("{0:F1} {1}", value, units[unit]);
}
