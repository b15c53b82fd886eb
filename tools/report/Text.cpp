// The overview for a terminal: what folding gained, what to do next, what was
// kept, what grew, and what was rewritten. Unless all is asked for, each
// section has a bounded length, whatever the model's size.

#include "prefold/tools/report/Console.h"
#include "prefold/tools/report/Format.h"
#include "prefold/tools/report/Groups.h"
#include "prefold/tools/report/Render.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallSet.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::report;
using Color = Console::Color;

constexpr size_t maxKeptGroups = 3;
constexpr size_t maxOtherGroups = 2;
constexpr size_t maxSources = 3;

static size_t countOps(const Report &report, Reason reason) {
  return count_if(report.decisions, [&](const Decision &decision) {
    return decision.reason == reason;
  });
}

static std::string formatTotals(const Report &report) {
  size_t hoisted = countOps(report, Outcome::Hoisted);
  size_t kept =
      countOps(report, Outcome::Kept) - countOps(report, Reason::RuntimeInput);
  return formatv(
      "Folded {0} into {1}, kept {2:N}",
      formatCount(hoisted + countOps(report, Outcome::Absorbed), "op"),
      formatCount(hoisted, "value"), kept);
}

static std::string formatSizes(const Report &report) {
  return formatv("Constants: {0} -> {1} ({2})", formatBytes(report.bytesBefore),
                 formatBytes(report.bytesAfter),
                 formatChange(report.bytesBefore, report.bytesAfter));
}

static std::string formatRepeats(unsigned count) {
  return count == 1 ? "" : formatv(", and {0:N} like it", count - 1).str();
}

static void printSources(Console &console, ArrayRef<SourceGroup> sources,
                         bool withUses) {
  for (const SourceGroup &source : sources.take_front(maxSources)) {
    std::string text = formatv("reads {0} ({1})", source.name,
                               formatBytes(source.example->bytes));
    if (withUses && source.example->keptAliveBy)
      text += ", kept alive by " + formatSite(*source.example->keptAliveBy);
    console.line(2, text);
  }
  if (sources.size() > maxSources)
    console.line(
        2, "reads " + formatCount(sources.size() - maxSources, "more source"));
}

static void printGroup(Console &console, const KeptGroup &group) {
  const Decision &lead = *group.lead;
  console.line(1, Console::getColor(lead.reason), stringify(lead.reason),
               formatv(": {0}{1} (cost {2})", formatSite(group.site),
                       formatRepeats(group.count), formatCost(group.cost)));
  // Under any other reason, the use that remains is just this op.
  printSources(console, group.sources, lead.reason == Reason::SizeGrowth);
  if (lead.causedBy)
    console.line(2, "caused by " + formatSite(*lead.causedBy));
  if (group.followers)
    console.line(2, "the same cause keeps " +
                        formatCount(group.followers, "more op"));
  console.advise(2, lead);
}

static void printAdvice(Console &console, const Report &report) {
  if (!report.assessment || report.assessment->advice.empty())
    return;
  console.heading("What to do next, best first");
  for (auto [rank, advice] : enumerate(report.assessment->advice)) {
    console.line(1, Color::CYAN, Twine(rank + 1) + ". " + formatAction(advice),
                 ": " + advice.summary);
    console.line(2, " " + formatFigures(report, advice));
  }
}

static void printKept(Console &console, const Report &report, bool showsAll) {
  std::vector<KeptGroup> groups = groupKept(report);
  erase_if(groups, [&](const KeptGroup &group) {
    return !showsAll && isByDesign(*group.lead);
  });
  if (groups.empty())
    return;
  console.heading("Kept, costliest first (scalar operations plus bytes moved, "
                  "per run)");
  SmallSet<Reason, 16> shown;
  SmallMapVector<Reason, unsigned, 16> omitted;
  for (auto [rank, group] : enumerate(groups)) {
    // Each reason has its own remedy, so each is shown at least once.
    if (shown.insert(group.lead->reason).second || rank < maxKeptGroups ||
        showsAll)
      printGroup(console, group);
    else
      omitted[group.lead->reason] += group.count + group.followers;
  }
  for (auto [reason, count] : omitted)
    console.line(1, "... and " + formatCount(count, "more op") + " kept as " +
                        stringify(reason));
}

static void printGrowth(Console &console, const Report &report, bool showsAll) {
  std::vector<GrowthGroup> groups = groupGrowth(report);
  if (groups.empty())
    return;
  console.heading("Growth");
  uint64_t omittedCount = 0, omittedBytes = 0;
  for (auto [rank, group] : enumerate(groups)) {
    if (rank >= maxOtherGroups && !showsAll) {
      omittedCount += group.count;
      omittedBytes += group.bytesAdded - group.bytesFreed;
      continue;
    }
    console.line(
        1, Color::MAGENTA, formatChange(group.bytesFreed, group.bytesAdded),
        formatv(": {0}{1}{2}{3} ({4} stored, {5} freed)",
                group.name.empty() ? "" : group.name + ", ", group.lead->type,
                formatRepeats(group.count),
                group.companions ? ", with " + formatCount(group.companions,
                                                           "smaller tensor")
                                 : "",
                formatBytes(group.bytesAdded), formatBytes(group.bytesFreed)));
    if (std::optional<unsigned> id = group.lead->decision)
      console.line(2, "made by " + formatSite(report.decisions[*id].site));
    printSources(console, group.sources, /*withUses=*/true);
  }
  if (omittedCount)
    console.line(1, "... and " + formatBytes(omittedBytes) + " in " +
                        formatCount(omittedCount, "more tensor"));
}

static void printRewrites(Console &console, const Report &report, bool made,
                          bool showsAll) {
  std::vector<RewriteGroup> groups = groupRewrites(report, made);
  erase_if(groups, [&](const RewriteGroup &group) {
    return !showsAll && !group.lead->wasCandidate;
  });
  if (groups.empty())
    return;
  console.heading(made ? "Rewrites made" : "Rewrites refused");
  uint64_t omitted = 0;
  for (auto [rank, group] : enumerate(groups)) {
    if (rank >= maxOtherGroups && !showsAll) {
      omitted += group.count;
      continue;
    }
    console.line(1, made ? Color::GREEN : Color::YELLOW, group.lead->kind,
                 ": " + formatSite(group.site) + formatRepeats(group.count));
    if (!group.lead->detail.empty())
      console.line(2, (group.isUniform ? "" : "For the first: ") +
                          group.lead->detail);
  }
  if (omitted)
    console.line(1, "... and " + formatCount(omitted, "more rewrite"));
}

static void printTimes(Console &console, const Assessment &assessment) {
  constexpr size_t maxFunctions = 8, maxLayers = 5;
  for (const TimedFunction &function :
       ArrayRef(assessment.functions).take_front(maxFunctions)) {
    if (assessment.functions.size() > 1 || function.assumedExtent != 0)
      console.line(
          1, "@" + function.name + ": " + formatTime(function.before) + " -> " +
                 formatTime(function.after) +
                 (function.assumedExtent == 0
                      ? ""
                      : ", if the dynamic sizes of each tensor multiply to " +
                            itostr(function.assumedExtent)));
    for (const TimedLayers &layers :
         ArrayRef(function.layers)
             .take_front(function.layers.size() > 1 ? maxLayers : 0))
      console.line(2, formatv("{0}: {1:F0} x {2}, {3}",
                              formatTime(layers.milliseconds), layers.count,
                              layers.site.op, layers.shape));
  }
}

static void printTotals(Console &console, const Report &report) {
  console.heading(formatTotals(report) + ".");
  if (const std::optional<Assessment> &assessment = report.assessment) {
    console.line(0, formatv("Work on weights in each run: {0} -> {1} (scalar "
                            "operations plus bytes moved).",
                            formatCost(assessment->before.weightWork),
                            formatCost(assessment->after.weightWork)));
    console.line(
        0, formatv("Estimated time {3} {0}: {1} -> {2}.", assessment->cpu,
                   formatTime(assessment->before.milliseconds),
                   formatTime(assessment->after.milliseconds),
                   is_contained({"avx2", "avx512", "neon"}, assessment->cpu)
                       ? "under IREE on"
                       : "on"));
    printTimes(console, *assessment);
  }
  console.line(0, formatSizes(report) + ".");
  console.line(0, formatv("Growth budget: {0} used of {1}.",
                          formatBytes(report.budgetUsed),
                          report.budget == UINT64_MAX
                              ? "unlimited"
                              : formatBytes(report.budget)));
  if (std::string why = explainUnbudgetedGrowth(report); !why.empty())
    console.line(0, why);
}

static void printRewriteCounts(Console &console, const Report &report) {
  SmallMapVector<StringRef, unsigned, 16> counts;
  for (const Rewrite &rewrite : report.rewrites)
    if (rewrite.made)
      ++counts[rewrite.kind];
  if (counts.empty())
    return;
  console.separate();
  SmallVector<std::string> parts;
  for (auto [kind, count] : counts)
    parts.push_back(formatv("{0:N} {1}", count, kind));
  console.line(0, Color::SAVEDCOLOR,
               "Rewrites made: ", join(parts, ", ") + ".");
}

/// One line for all that calls for no action.
static void printRest(Console &console, const Report &report) {
  SmallVector<std::string> parts;
  if (size_t count = count_if(report.decisions, isByDesign))
    parts.push_back(formatCount(count, "op") +
                    " kept by design, such as fills and broadcasts");
  if (size_t count = count_if(report.rewrites, [](const Rewrite &rewrite) {
        return !rewrite.wasCandidate;
      }))
    parts.push_back(formatCount(count, "rewrite") + " without a candidate");
  if (!parts.empty())
    console.line(0, "--all also lists " + join(parts, ", and ") + ".");
}

static void printOverview(const Report &report, raw_ostream &os,
                          bool showsAll) {
  Console console(os);
  printTotals(console, report);
  if (size_t count = countOps(report, Reason::RuntimeInput); count && showsAll)
    console.line(0, "The model's own work (runtime-input): " +
                        formatCount(count, "more op") + ".");
  printAdvice(console, report);
  printKept(console, report, showsAll);
  printGrowth(console, report, showsAll);
  if (showsAll)
    printRewrites(console, report, /*made=*/true, showsAll);
  else
    printRewriteCounts(console, report);
  printRewrites(console, report, /*made=*/false, showsAll);
  if (report.decisions.empty())
    return;
  console.separate();
  if (!showsAll)
    printRest(console, report);
  console.line(0, "Follow one value with --why=NAME or --why=FILE:LINE, or see "
                  "all with --format=html.");
}

void prefold::renderText(const Report &report, raw_ostream &os) {
  printOverview(report, os, /*showsAll=*/false);
}

void prefold::renderFullText(const Report &report, raw_ostream &os) {
  printOverview(report, os, /*showsAll=*/true);
}

void prefold::renderSummary(const Report &report, double seconds,
                            raw_ostream &os) {
  os << formatv("{0}, in {1:F2} s. {2}.\n", formatTotals(report), seconds,
                formatSizes(report));
  // `explain` assumes named weights, so it would not show this.
  size_t withoutData = countOps(report, Reason::MissingData);
  if (withoutData != 0)
    os << "The data of " << formatCount(withoutData, "op")
       << " is missing. Named weights need --weights, or `prefold split`.\n";
  if (countOps(report, Outcome::Kept) >
      countOps(report, Reason::RuntimeInput) +
          count_if(report.decisions, isByDesign) + withoutData)
    os << "`prefold explain` says why values were kept.\n";
  // Under a target, leaving a layer is a choice and no surprise.
  if (report.hasTarget)
    return;
  for (StringRef kind : {"winograd", "pack-conv", "pack-matmul",
                         "fold-batchnorm", "merge-matmuls"}) {
    auto ofKind =
        make_filter_range(report.rewrites, [&](const Rewrite &rewrite) {
          return rewrite.kind == kind;
        });
    if (!ofKind.empty() && none_of(ofKind, std::mem_fn(&Rewrite::made)))
      os << "No " << kind << " rewrite was made. " << ofKind.begin()->detail
         << "\n";
  }
}
