#include "prefold/hoisting/explain/Sites.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace prefold;

/// Fused locations can grow with the program.
static constexpr size_t kMaxPositions = 16;

static Site makeSite(StringRef name, Location loc,
                     FunctionOpInterface function) {
  Site site;
  site.op = name.str();
  if (function)
    site.function = function.getName().str();
  auto add = [&](FileLineColRange position) {
    site.positions.push_back({position.getFilename().str(),
                              position.getStartLine(),
                              position.getStartColumn()});
  };
  if (auto position = dyn_cast<FileLineColRange>(loc)) {
    add(position);
    return site;
  }
  loc->walk([&](Location nested) {
    if (auto position = dyn_cast<FileLineColRange>(nested))
      add(position);
    if (auto named = dyn_cast<NameLoc>(nested); named && site.layer.empty())
      site.layer = named.getName().str();
    return site.positions.size() < kMaxPositions ? WalkResult::advance()
                                                 : WalkResult::interrupt();
  });
  return site;
}

bool prefold::isFree(Operation *op) {
  return llvm::is_contained({Movement::Empty, Movement::Reshape,
                             Movement::Slice, Movement::Broadcast,
                             Movement::Fill},
                            getMovementKind(op));
}

/// What the body of a generic op does, in a word or a few.
static std::string describeBody(Operation *op) {
  constexpr size_t maxWords = 3;
  llvm::SmallSetVector<StringRef, 8> words;
  bool isCast = false, makesFloat = false, makesInteger = false;
  for (Operation &inner : op->getRegion(0).front().without_terminator()) {
    if (inner.getNumResults() != 1 || inner.getNumOperands() == 0)
      continue;
    if (!isa<CastOpInterface>(inner)) {
      words.insert(inner.getName().stripDialect());
      continue;
    }
    bool takesFloat = isa<FloatType>(inner.getOperand(0).getType()),
         givesFloat = isa<FloatType>(inner.getResult(0).getType());
    isCast = true;
    makesFloat |= !takesFloat && givesFloat;
    makesInteger |= takesFloat && !givesFloat;
  }
  if ((makesFloat != makesInteger) &&
      (words.contains("mulf") || words.contains("divf")))
    return makesFloat ? "dequantize" : "quantize";
  if (!words.empty())
    return llvm::join(words.getArrayRef().take_front(maxWords), ", ") +
           (words.size() > maxWords ? ", ..." : "");
  if (isCast)
    return "cast";
  Movement::Kind kind = getMovementKind(op);
  return kind == Movement::Transpose   ? "transpose"
         : kind == Movement::Broadcast ? "broadcast"
         : kind == Movement::Fill      ? "fill"
                                       : "copy";
}

Site prefold::getSite(Operation *op, const EnclosingFunctions &functions) {
  Site site =
      makeSite(op->getName().getStringRef(), op->getLoc(), functions.get(op));
  if (isa<IndexingMapOpInterface>(op) && OpModel(op).hasOwnBody())
    site.computes = describeBody(op);
  return site;
}

Site prefold::getSite(Value value, const EnclosingFunctions &functions) {
  if (Operation *op = value.getDefiningOp())
    return getSite(op, functions);
  return makeSite("argument", value.getLoc(), functions.get(value));
}

std::string prefold::describe(const Site &site) {
  if (site.positions.empty())
    return site.op;
  return site.op + " at " + site.positions.front().file + ":" +
         std::to_string(site.positions.front().line);
}
