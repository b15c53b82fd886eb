// Groups by a key in which numbers are masked. Each grouping is a pass over the
// report and a sort of the groups.

#include "prefold/tools/report/Groups.h"

#include "prefold/tools/report/Format.h"
#include "prefold/tools/report/Graph.h"

#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::report;

/// Indices by key, in the order of their first appearance.
using Buckets =
    MapVector<std::string, SmallVector<unsigned>, StringMap<unsigned>>;

/// Equal for a name and its sources in each repeated layer. Masked text has no
/// digit but 0, so no name can imitate the separator.
static std::string getKey(const Report &report, StringRef name,
                          ArrayRef<unsigned> sources) {
  std::string key = maskNumbers(name);
  for (unsigned source : sources)
    key += '1' + maskNumbers(formatSource(report.sources[source]));
  return key;
}

/// Heaviest first, and ties in the order of the report.
template <typename Group, typename Weigh>
static void sortGroups(std::vector<Group> &groups, Weigh weigh) {
  sort(groups, [&](const Group &a, const Group &b) {
    return std::pair(weigh(b), a.lead) < std::pair(weigh(a), b.lead);
  });
}

/// Merges the sources of `members`, which have the same key, place by place.
static std::vector<SourceGroup>
mergeSources(const Report &report, unsigned lead, ArrayRef<unsigned> members,
             llvm::function_ref<ArrayRef<unsigned>(unsigned)> getSources) {
  std::vector<SourceGroup> groups;
  for (auto [place, example] : enumerate(getSources(lead))) {
    std::vector<std::string> names;
    for (unsigned member : members)
      names.push_back(formatSource(report.sources[getSources(member)[place]]));
    groups.push_back({mergeNames(names), &report.sources[example]});
  }
  return groups;
}

/// `lead` with a pattern for the layers of all `members`, if they have one
/// form.
template <typename Record>
static Site mergeLayers(Site lead, const std::vector<Record> &records,
                        ArrayRef<unsigned> members) {
  auto layers = map_to_vector(
      members, [&](unsigned id) { return records[id].site.layer; });
  std::string form = maskNumbers(lead.layer);
  if (all_of(layers,
             [&](StringRef layer) { return maskNumbers(layer) == form; }))
    lead.layer = mergeNames(layers);
  return lead;
}

size_t report::countOps(const Report &report, Outcome outcome) {
  return count_if(report.decisions, [&](const Decision &decision) {
    return getOutcome(decision.reason) == outcome;
  });
}

bool report::isByDesign(const Decision &decision) {
  return decision.reason == Reason::NotLeaf ||
         (decision.reason == Reason::OperandNotHoistable &&
          !decision.isWeightWork);
}

std::vector<KeptGroup> report::groupKept(const Report &report) {
  ArrayRef<Decision> decisions = report.decisions;
  std::vector<unsigned> causes = findFirstCauses(report);
  std::vector<SourceList> sources = findMainSources(report);

  std::vector<unsigned> ops(decisions.size());
  std::vector<uint64_t> costs(decisions.size());
  Buckets buckets;
  for (auto [id, decision] : enumerate(decisions)) {
    if (getOutcome(decision.reason) != Outcome::Kept ||
        decision.reason == Reason::RuntimeInput)
      continue;
    unsigned cause = causes[id];
    ++ops[cause];
    costs[cause] = SaturatingAdd(costs[cause], decision.cost);
    if (cause != id)
      continue;
    // A cause such as a global's load has no decision of its own, yet all that
    // it keeps belongs together.
    std::string key =
        stringify(decision.reason).str() + ' ' +
        (decision.causedBy ? *decision.causedBy : decision.site).op;
    key += ' ' + decision.site.computes;
    if (isByDesign(decision))
      key += " by design";
    else
      key += '\0' + getKey(report, "", sources[id]);
    buckets[key].push_back(id);
  }

  std::vector<KeptGroup> groups;
  for (const auto &[key, members] : buckets) {
    unsigned lead = *max_element(
        members, [&](unsigned a, unsigned b) { return costs[a] < costs[b]; });
    KeptGroup &group = groups.emplace_back();
    group.lead = &decisions[lead];
    for (unsigned id : members) {
      bool alike = decisions[id].site.op == group.lead->site.op;
      group.count += alike;
      group.followers += ops[id] - alike;
      group.cost = SaturatingAdd(group.cost, costs[id]);
    }
    group.site = mergeLayers(group.lead->site, report.decisions, members);
    if (!isByDesign(*group.lead))
      group.sources = mergeSources(report, lead, members, [&](unsigned id) {
        return ArrayRef(sources[id]);
      });
  }
  sortGroups(groups, [](const KeptGroup &group) {
    return std::pair(!isByDesign(*group.lead), group.cost);
  });
  return groups;
}

/// The ledger credits a freed source to the first of the tensors that share it,
/// so alone the others would seem to be growth. Returns each such family.
static MapVector<unsigned, SmallVector<unsigned>>
findFamilies(const Report &report) {
  EquivalenceClasses<unsigned> classes;
  llvm::DenseMap<unsigned, unsigned> firstReaders;
  for (auto [id, tensor] : enumerate(report.tensors)) {
    classes.insert(id);
    for (unsigned source : tensor.sources)
      if (report.sources[source].bytes && !report.sources[source].keptAliveBy)
        classes.unionSets(firstReaders.try_emplace(source, id).first->second,
                          id);
  }
  MapVector<unsigned, SmallVector<unsigned>> families;
  for (unsigned id = 0; id < report.tensors.size(); ++id)
    families[classes.getLeaderValue(id)].push_back(id);
  return families;
}

std::vector<GrowthGroup> report::groupGrowth(const Report &report) {
  ArrayRef<StoredTensor> tensors = report.tensors;
  std::vector<GrowthGroup> totals(tensors.size());
  Buckets buckets;
  for (const auto &[leader, family] : findFamilies(report)) {
    unsigned lead = *max_element(family, [&](unsigned a, unsigned b) {
      return tensors[a].bytesAdded < tensors[b].bytesAdded;
    });
    GrowthGroup &total = totals[lead];
    for (unsigned id : family) {
      ++total.count;
      total.bytesAdded += tensors[id].bytesAdded;
      total.bytesFreed += tensors[id].bytesFreed;
    }
    if (total.bytesAdded > total.bytesFreed)
      buckets[getKey(report, tensors[lead].name, tensors[lead].sources)]
          .push_back(lead);
  }

  std::vector<GrowthGroup> groups;
  for (const auto &[key, members] : buckets) {
    GrowthGroup &group = groups.emplace_back();
    group.lead = &tensors[members.front()];
    std::vector<std::string> names;
    for (unsigned id : members) {
      names.push_back(tensors[id].name);
      ++group.count;
      group.companions += totals[id].count - 1;
      group.bytesAdded += totals[id].bytesAdded;
      group.bytesFreed += totals[id].bytesFreed;
    }
    group.name = mergeNames(names);
    group.sources =
        mergeSources(report, members.front(), members, [&](unsigned id) {
          return ArrayRef(tensors[id].sources);
        });
  }
  sortGroups(groups, [](const GrowthGroup &group) {
    return group.bytesAdded - group.bytesFreed;
  });
  return groups;
}

/// `detail` without its sizes and times. Other numbers, such as the extents of
/// a filter, are part of the cause.
static std::string maskAmounts(StringRef detail) {
  SmallVector<StringRef> words;
  detail.split(words, ' ');
  for (size_t unit = 1; unit < words.size(); ++unit)
    if (is_contained({"B", "KiB", "MiB", "GiB", "TiB", "ms"},
                     words[unit].rtrim(".,;")))
      words[unit - 1] = words[unit] = "";
  return join(words, " ");
}

std::vector<RewriteGroup> report::groupRewrites(const Report &report,
                                                bool made) {
  Buckets buckets;
  for (auto [id, rewrite] : enumerate(report.rewrites))
    if (rewrite.made == made)
      buckets[rewrite.kind + ' ' + rewrite.site.op + ' ' +
              maskAmounts(rewrite.detail)]
          .push_back(id);

  std::vector<RewriteGroup> groups;
  for (const auto &[key, members] : buckets) {
    const Rewrite &lead = report.rewrites[members.front()];
    groups.push_back({&lead, mergeLayers(lead.site, report.rewrites, members),
                      static_cast<unsigned>(members.size()),
                      all_of(members, [&](unsigned id) {
                        return report.rewrites[id].detail == lead.detail;
                      })});
  }
  sortGroups(groups, [](const RewriteGroup &group) { return group.count; });
  return groups;
}
