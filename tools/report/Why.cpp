// Answers `--why`. A source is followed forward to what it became; an op is
// followed to its first cause, back to its sources, and on to the uses that
// keep those alive. A bounded number of walks is made, each linear.

#include "prefold/tools/report/Console.h"
#include "prefold/tools/report/Format.h"
#include "prefold/tools/report/Graph.h"
#include "prefold/tools/report/Query.h"
#include "prefold/tools/report/Render.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::report;
using Color = Console::Color;

constexpr size_t maxItems = 6;
/// How many hops are shown at each end of a long chain.
constexpr size_t chainEnd = 4;

namespace {
class Explainer {
public:
  Explainer(const Report &report, raw_ostream &os)
      : report(report), decisions(report.decisions), console(os),
        users(decisions.size()), mainSources(findMainSources(report)) {
    for (auto [id, decision] : enumerate(decisions))
      for (unsigned operand : decision.operands)
        users[operand].push_back(id);
  }

  void explain(Matches matches) {
    sortByInterest(matches.decisions);
    forFirst(matches.sources, 0, "source",
             [&](unsigned id) { explainSource(id); });
    forFirst(matches.tensors, 0, "tensor",
             [&](unsigned id) { explainTensor(id); });
    forFirst(matches.decisions, 0, "op", [&](unsigned id) { explainOp(id); });
    forFirst(matches.rewrites, 0, "rewrite", [&](unsigned id) {
      const Rewrite &rewrite = report.rewrites[id];
      console.heading(formatv("{0} rewrite {1}: {2}", rewrite.kind,
                              rewrite.made ? "made" : "refused",
                              formatSite(rewrite.site)));
      console.line(1, rewrite.detail);
    });
  }

private:
  void explainSource(unsigned id) {
    const Source &source = report.sources[id];
    console.heading(formatv("{0}: {1}, {2}", formatSource(source), source.type,
                            formatBytes(source.bytes)));
    // Front ends give all weights one location, which says nothing of this one.
    bool isShared = any_of(report.sources, [&](const Source &other) {
      return &other != &source &&
             formatLocation(other.site) == formatLocation(source.site);
    });
    console.line(1, "from " + formatSite(isShared ? Site{source.site.op,
                                                         source.site.function}
                                                  : source.site));

    std::vector<unsigned> readers, ends;
    for (auto [reader, decision] : enumerate(decisions))
      if (is_contained(decision.sources, id))
        readers.push_back(reader);
    Walk walk = walkForward(readers);
    copy_if(walk.getReached(), std::back_inserter(ends),
            [&](unsigned op) { return !isAbsorbed(op); });
    sortByInterest(ends);
    forFirst(ends, 1, "use", [&](unsigned end) {
      printChain(1, "read by ", "then by ", walk.getPathTo(end));
      printVerdict(2, end);
    });
    printFate(1, source);
  }

  void explainTensor(unsigned id) {
    const StoredTensor &tensor = report.tensors[id];
    console.heading(formatTensor(tensor));
    if (tensor.decision) {
      printHop(1, "made by ", *tensor.decision);
      console.advise(2, decisions[*tensor.decision]);
    }
    printSources(tensor.decision, tensor.sources);
  }

  void explainOp(unsigned id) {
    console.separate();
    printHop(0, "", id);
    unsigned cause = printVerdict(1, id);
    if (isAbsorbed(id)) {
      Walk walk = walkForward(id);
      auto reached = walk.getReached();
      auto end = find_if(reached, [&](unsigned op) {
        return getOutcome(decisions[op].reason) == Outcome::Hoisted;
      });
      if (end != reached.end()) {
        printChain(1, "read by ", "then by ",
                   ArrayRef<unsigned>(walk.getPathTo(*end)).drop_front());
        printVerdict(2, *end);
      }
    }
    // Far up a chain of run-time ops, the first cause reads unrelated weights.
    if (decisions[id].reason == Reason::RuntimeInput)
      cause = id;
    printSources(cause, mainSources[cause]);
  }

  /// Says why the op has its outcome, and returns its first cause.
  unsigned printVerdict(unsigned depth, unsigned id) {
    console.advise(depth, decisions[id]);
    Walk walk(id, [&](unsigned op) {
      const std::optional<unsigned> &via = decisions[op].via;
      return via && !isAbsorbed(op) ? ArrayRef(*via) : ArrayRef<unsigned>();
    });
    SmallVector<unsigned> chain(walk.getReached());
    const Decision &cause = decisions[chain.back()];
    printChain(depth, "because of ", "because of ",
               ArrayRef(chain).drop_front());
    if (cause.detail != decisions[id].detail ||
        cause.suggestion != decisions[id].suggestion)
      console.advise(depth + 1, cause);
    if (decisions[id].causedBy)
      console.line(depth, Color::YELLOW,
                   "first cause: ", formatSite(*decisions[id].causedBy));
    for (const StoredTensor &tensor : report.tensors)
      if (tensor.decision == id)
        console.line(depth, Color::GREEN, "stored as ", formatTensor(tensor));
    return chain.back();
  }

  /// Walks back from the op to each of `sources`.
  void printSources(std::optional<unsigned> op, ArrayRef<unsigned> sources) {
    Walk walk(op ? ArrayRef(*op) : ArrayRef<unsigned>(),
              [&](unsigned id) { return ArrayRef(decisions[id].operands); });
    forFirst(sources, 1, "source", [&](unsigned id) {
      const Source &source = report.sources[id];
      console.line(1, formatv("reads {0} ({1})", formatSource(source),
                              formatBytes(source.bytes)));
      auto reached = walk.getReached();
      auto reader = find_if(reached, [&](unsigned other) {
        return is_contained(decisions[other].sources, id);
      });
      if (reader != reached.end())
        printChain(2, "through ", "through ",
                   ArrayRef<unsigned>(walk.getPathTo(*reader)).drop_front());
      printFate(2, source);
    });
  }

  void printFate(unsigned depth, const Source &source) {
    if (source.keptAliveBy)
      console.line(depth, Color::MAGENTA, "kept alive by ",
                   formatSite(*source.keptAliveBy));
    else
      console.line(depth, Color::GREEN, "freed", ": no use remains");
  }

  void printChain(unsigned depth, StringRef first, StringRef later,
                  ArrayRef<unsigned> chain) {
    for (size_t hop = 0; hop < chain.size(); ++hop) {
      if (hop == chainEnd && chain.size() > 2 * chainEnd + 1) {
        hop = chain.size() - chainEnd;
        console.line(depth, "... " + formatCount(hop - chainEnd, "more op"));
      }
      printHop(depth, hop ? later : first, chain[hop]);
    }
  }

  void printHop(unsigned depth, StringRef link, unsigned id) {
    const Decision &op = decisions[id];
    console.line(depth, Console::getColor(op.reason),
                 link + formatSite(op.site),
                 formatv(": {0} ({1})", stringify(getOutcome(op.reason)),
                         stringify(op.reason)));
  }

  void forFirst(ArrayRef<unsigned> ids, unsigned depth, StringRef noun,
                llvm::function_ref<void(unsigned)> print) {
    for_each(ids.take_front(maxItems), print);
    if (ids.size() > maxItems)
      console.line(depth, "... and " + formatCount(ids.size() - maxItems,
                                                   "more " + noun.str()));
  }

  /// Stops at the ops that are stored or stay in the program.
  Walk walkForward(ArrayRef<unsigned> starts) const {
    return Walk(starts, [&](unsigned id) {
      return isAbsorbed(id) ? ArrayRef(users[id]) : ArrayRef<unsigned>();
    });
  }

  /// What the user can act on comes first, then what was folded.
  void sortByInterest(std::vector<unsigned> &ids) const {
    auto getInterest = [&](unsigned id) {
      const Decision &op = decisions[id];
      bool notable = !isRoutine(op.reason) && !isAbsorbed(id);
      return std::tuple(notable, getOutcome(op.reason), !op.via, op.cost);
    };
    sort(ids, [&](unsigned a, unsigned b) {
      return std::pair(getInterest(b), a) < std::pair(getInterest(a), b);
    });
  }

  bool isAbsorbed(unsigned id) const {
    return getOutcome(decisions[id].reason) == Outcome::Absorbed;
  }

  const Report &report;
  ArrayRef<Decision> decisions;
  Console console;
  std::vector<SmallVector<unsigned, 2>> users;
  std::vector<SourceList> mainSources;
};
} // namespace

Error prefold::renderWhy(const Report &report, StringRef query,
                         raw_ostream &os) {
  Expected<Matches> matches = resolveQuery(report, query);
  if (!matches)
    return matches.takeError();
  Explainer(report, os).explain(std::move(*matches));
  return Error::success();
}
