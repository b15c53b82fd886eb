// Condenses a report for the overview: repeated layers become one entry, and
// the entries are ordered by how much they matter.

#ifndef PREFOLD_TOOLS_REPORT_GROUPS_H
#define PREFOLD_TOOLS_REPORT_GROUPS_H

#include "prefold/interfaces/Report.h"

#include <string>
#include <vector>

namespace prefold::report {

/// Stands for the sources that play the same part in each repeated layer.
struct SourceGroup {
  /// Such as "h.*.fc1.weight".
  std::string name;
  /// The one in the layer that leads the group.
  const Source *example = nullptr;
};

/// Ops that are kept for the same reason in each repeated layer.
struct KeptGroup {
  /// The costliest of them.
  const Decision *lead = nullptr;
  /// Its site, with a layer's name that stands for all.
  Site site;
  unsigned count = 0;
  /// Further ops that have the same first causes.
  unsigned followers = 0;
  /// The cost of all, followers included.
  uint64_t cost = 0;
  /// The largest few of the sources that they are computed from.
  std::vector<SourceGroup> sources;
};

/// Stored tensors that take more bytes than they free.
struct GrowthGroup {
  const StoredTensor *lead = nullptr;
  /// Empty for literals.
  std::string name;
  unsigned count = 0;
  /// Further tensors that are made from the same sources, and count here.
  unsigned companions = 0;
  uint64_t bytesAdded = 0;
  uint64_t bytesFreed = 0;
  std::vector<SourceGroup> sources;
};

struct RewriteGroup {
  const Rewrite *lead = nullptr;
  /// Its site, with a layer's name that stands for all.
  Site site;
  unsigned count = 0;
  /// Does the lead's sentence, with its numbers, hold for all?
  bool isUniform = true;
};

size_t countOps(const Report &report, Outcome outcome);

/// Is it kept because that is faster, so that there is nothing to do about it?
bool isByDesign(const Decision &decision);

/// Costliest first, but what is by design last. Leaves out `runtime-input`.
std::vector<KeptGroup> groupKept(const Report &report);
/// Largest growth first.
std::vector<GrowthGroup> groupGrowth(const Report &report);
/// Those that were made, or those that were refused, most frequent first.
std::vector<RewriteGroup> groupRewrites(const Report &report, bool made);

} // namespace prefold::report

#endif // PREFOLD_TOOLS_REPORT_GROUPS_H
