// The record of a run: what was decided, why, and where the bytes went. It is
// plain data that outlives the IR. Viewers only render it.

#ifndef PREFOLD_INTERFACES_REPORT_H
#define PREFOLD_INTERFACES_REPORT_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace prefold {

enum class Outcome : uint8_t { Hoisted, Absorbed, Kept };

/// Where several reasons hold, the one that is listed first is given.
enum class Reason : uint8_t {
  // Hoisted.
  Forced,
  FeedsRuntime,
  // Absorbed.
  InsideHoisted,
  // Kept.
  Pinned,
  MutableGlobal,
  TargetDependent,
  SideEffects,
  NotHoistable,
  RuntimeInput,
  Boundary,
  MissingData,
  DynamicShape,
  UndefinedContents,
  Inexact,
  NotLeaf,
  OperandNotHoistable,
  WidensWeights,
  SizeGrowth,
  CostLimit,
  NoLowering,
  Traps,
};

Outcome getOutcome(Reason reason);
/// The spelling in reports, such as "kept" or "size-growth".
llvm::StringRef stringify(Outcome outcome);
llvm::StringRef stringify(Reason reason);
std::optional<Reason> parseReason(llvm::StringRef spelling);
/// "96 B", "1.5 KiB", "147.2 MiB".
std::string formatBytes(uint64_t bytes);

struct FileLine {
  std::string file;
  unsigned line = 0;
  unsigned column = 0;
};

/// An op or an argument of the input program.
struct Site {
  /// The op's name, or "argument".
  std::string op;
  /// The enclosing function, or empty.
  std::string function;
  /// The op's own position, then its callers and the positions fused with it.
  /// Empty if the location is unknown.
  std::vector<FileLine> positions;
  /// The name that its location carries, such as "encoder.layer.0", or empty.
  std::string layer;
  /// What a generic op computes, such as "rsqrt" or "dequantize", or empty.
  std::string computes;
};

/// Data that the input program starts from.
struct Source {
  Site site;
  /// The weight's name, the global's symbol or the resource's key. Empty for a
  /// literal.
  std::string name;
  std::string type;
  uint64_t bytes = 0;
  /// A use that remains at run time. Without one, the source is freed.
  std::optional<Site> keptAliveBy;
};

struct Decision {
  Site site;
  Reason reason = Reason::RuntimeInput;
  /// A sentence with the numbers.
  std::string detail;
  /// The flag or edit that would change the outcome, or empty.
  std::string suggestion;
  /// Where the reason first arose, if not at this op.
  std::optional<Site> causedBy;
  /// The next hop towards `causedBy`, as an index into `Report::decisions`.
  std::optional<unsigned> via;
  /// The type of the first result, and the size of all results.
  std::string type;
  uint64_t bytes = 0;
  /// Scalar operations plus bytes moved, each time that the op runs.
  uint64_t cost = 0;
  /// The producers of the operands, as indices into `Report::decisions`. They
  /// are smaller than this decision's own index.
  std::vector<unsigned> operands;
  /// What the op reads directly, as indices into `Report::sources`.
  std::vector<unsigned> sources;
  /// Does its cost count as work on weights? The model's own work does not, nor
  /// do fills, broadcasts and reshapes, which a back end gets for free.
  bool isWeightWork = false;
};

/// A line of the ledger. All lines sum to `bytesAfter - bytesBefore`.
struct StoredTensor {
  /// Its name in the checkpoint or its resource key. Empty for a literal.
  std::string name;
  std::string type;
  /// "splat", "dense", "resource", "weight" or "argument". The line for sources
  /// that the input never used is "dropped".
  std::string form;
  /// An index into `Report::decisions`.
  std::optional<unsigned> decision;
  /// Indices into `Report::sources`.
  std::vector<unsigned> sources;
  uint64_t bytesAdded = 0;
  /// A source that several tensors share is credited to the first.
  uint64_t bytesFreed = 0;
};

/// A layout rewrite that was made, or considered and refused.
struct Rewrite {
  Site site;
  /// Such as "lift" or "winograd". docs/rewrites.md lists them.
  std::string kind;
  bool made = false;
  std::string detail;
  /// False for a refusal at an op that no flag or edit would make fit, such as
  /// a product of two activations.
  bool wasCandidate = true;
  bool changesRounding = false;
};

/// What one run of the program costs.
struct Inference {
  /// The cost of all work on weights, in the unit of `Decision::cost`.
  uint64_t weightWork = 0;
  /// The time of the whole program, as the cost model estimates it.
  double milliseconds = 0;
};

/// A change of flags that pays, with the figures of a trial run that made it.
struct Advice {
  /// Such as "--fold-batchnorm".
  std::string flag;
  /// Is the flag to be taken away, and not added?
  bool dropsFlag = false;
  /// What it would do, such as "folds 53 scales and shifts into their layers".
  std::string summary;
  Inference inference;
  uint64_t bytesAfter = 0;
  bool changesRounding = false;
};

/// The layers of one function that are alike in kind, shape and types.
struct TimedLayers {
  /// The first of them.
  Site site;
  /// Such as "1 x 576 x 1536, f32 x i8", for m x n x k.
  std::string shape;
  /// How often they run in all.
  double count = 0;
  double milliseconds = 0;
};

/// One call of a public function of the folded program.
struct TimedFunction {
  std::string name;
  double before = 0, after = 0;
  /// The size that its dynamic extents count as, or 0 if it has none.
  int64_t assumedExtent = 0;
  /// The slowest come first. Other ops take the rest of `after`.
  std::vector<TimedLayers> layers;
};

/// What folding has gained, and what more could be gained.
struct Assessment {
  /// The target that the times are for, such as "avx2".
  std::string cpu;
  Inference before, after;
  /// The best comes first.
  std::vector<Advice> advice;
  std::vector<TimedFunction> functions;
};

struct Report {
  /// In program order.
  std::vector<Decision> decisions;
  std::vector<Source> sources;
  std::vector<StoredTensor> tensors;
  std::vector<Rewrite> rewrites;
  /// The size of all distinct constants and named weights. Splats count zero.
  uint64_t bytesBefore = 0;
  uint64_t bytesAfter = 0;
  /// The growth budget (UINT64_MAX if unlimited), and how much of it is spent.
  uint64_t budget = 0;
  uint64_t budgetUsed = 0;
  /// The program's file, and the flags that differ from their defaults.
  std::string model, flags;
  /// Has a target chosen the forms of the layers?
  bool hasTarget = false;
  /// It takes trial runs, so it is made only on request.
  std::optional<Assessment> assessment;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_REPORT_H
