// Matches a query against names, symbols and positions, and proposes others
// when it matches nothing.

#include "prefold/tools/report/Query.h"

#include "prefold/tools/report/Format.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

#include <cstdlib>
#include <tuple>

using namespace llvm;
using namespace prefold;
using namespace prefold::report;

namespace {
/// A query, read both as a name and as a position: a name may hold a colon.
class Query {
public:
  explicit Query(StringRef text) : text(text) {
    auto [head, last] = text.rsplit(':');
    unsigned number = 0;
    if (last.getAsInteger(10, number))
      return;
    auto [path, middle] = head.rsplit(':');
    if (middle.getAsInteger(10, line)) {
      file = head;
      line = number;
    } else {
      file = path;
      column = number;
    }
    file = sys::path::remove_leading_dotslash(file);
  }

  bool isName(StringRef name) const {
    return !name.empty() &&
           (text == name || (text.starts_with("@") && text.substr(1) == name));
  }

  /// Only whole components count: "net.py" is not "resnet.py".
  bool isFile(StringRef path) const {
    return !file.empty() && path.consume_back(file) &&
           (path.empty() || sys::path::is_separator(path.back()));
  }

  bool isAt(const Site &site) const {
    return any_of(site.positions, [&](const FileLine &position) {
      return position.line == line && isFile(position.file) &&
             (!column || position.column == *column);
    });
  }
  bool isAt(const std::optional<Site> &site) const {
    return site && isAt(*site);
  }

  StringRef text, file;
  unsigned line = 0;
  std::optional<unsigned> column;
};
} // namespace

template <typename T, typename Predicate>
static std::vector<unsigned> findAll(const std::vector<T> &items,
                                     Predicate matches) {
  std::vector<unsigned> ids;
  for (auto [id, item] : enumerate(items))
    if (matches(item))
      ids.push_back(id);
  return ids;
}

/// Every valid query, with its distance from `query`. Nearest are the other
/// lines of its file and the names that contain it, then the fewest edits.
static StringMap<std::pair<bool, uint64_t>> rankQueries(const Report &report,
                                                        const Query &query) {
  StringMap<std::pair<bool, uint64_t>> ranks;
  auto addName = [&](StringRef name) {
    if (!name.empty() && !ranks.contains(name))
      ranks[name] = {!name.contains_insensitive(query.text),
                     name.edit_distance_insensitive(query.text)};
  };
  auto addPositions = [&](const Site &site) {
    for (const FileLine &position : site.positions) {
      std::string name =
          formatv("{0}:{1}", sys::path::filename(position.file), position.line);
      if (query.isFile(position.file))
        ranks[name] = {false, std::abs(int64_t(position.line) - query.line)};
      else if (!position.file.empty())
        addName(name);
    }
  };
  auto addOp = [&](const Site &site) {
    if (!site.function.empty())
      addName("@" + site.function);
    addName(site.layer);
    addPositions(site);
  };
  for (const Source &source : report.sources) {
    addName(source.name);
    addPositions(source.site);
  }
  for (const StoredTensor &tensor : report.tensors)
    addName(tensor.name);
  for (const Decision &decision : report.decisions)
    addOp(decision.site);
  for (const Rewrite &rewrite : report.rewrites)
    addOp(rewrite.site);
  return ranks;
}

static Error makeNoMatchError(const Report &report, const Query &query) {
  constexpr size_t maxProposals = 10;
  auto ranks = rankQueries(report, query);
  std::vector<std::pair<std::pair<bool, uint64_t>, StringRef>> nearest;
  for (const auto &entry : ranks)
    nearest.emplace_back(entry.getValue(), entry.getKey());
  size_t shown = std::min(nearest.size(), maxProposals);
  std::partial_sort(nearest.begin(), nearest.begin() + shown, nearest.end());

  std::string message = "nothing matches '" + escapeUnprintable(query.text) +
                        "'; expected the name of a weight or stored tensor, a "
                        "symbol, or FILE:LINE";
  message += shown ? ". The nearest are:" : ", but the report has none";
  for (const auto &[rank, name] : ArrayRef(nearest).take_front(shown))
    message += "\n  " + escapeUnprintable(name);
  if (nearest.size() > shown)
    message += formatv("\n  ... and {0:N} more", nearest.size() - shown);
  return createStringError(message);
}

Expected<Matches> report::resolveQuery(const Report &report, StringRef text) {
  Query query(text);
  Matches matches;
  matches.sources = findAll(report.sources, [&](const Source &source) {
    return query.isName(source.name) || query.isAt(source.site);
  });
  matches.tensors = findAll(report.tensors, [&](const StoredTensor &tensor) {
    return query.isName(tensor.name);
  });
  auto isOp = [&](const auto &record) {
    return query.isName(record.site.function) ||
           query.isName(record.site.layer) || query.isAt(record.site);
  };
  matches.decisions = findAll(report.decisions, isOp);
  matches.rewrites = findAll(report.rewrites, isOp);
  auto isEmpty = [&] {
    return matches.sources.empty() && matches.tensors.empty() &&
           matches.decisions.empty() && matches.rewrites.empty();
  };

  // A place with no record of its own may still be to blame for another.
  if (isEmpty()) {
    matches.sources = findAll(report.sources, [&](const Source &source) {
      return query.isAt(source.keptAliveBy);
    });
    matches.decisions = findAll(report.decisions, [&](const Decision &op) {
      return query.isAt(op.causedBy);
    });
  }
  if (isEmpty())
    return makeNoMatchError(report, query);
  return matches;
}
