#include "prefold/hoisting/explain/Sites.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace prefold;

/// Fused locations can grow with the program.
static constexpr size_t kMaxPositions = 16;

static Site makeSite(StringRef name, Location loc, Region *region) {
  Site site;
  site.op = name.str();
  if (auto function =
          region ? region->getParentOfType<FunctionOpInterface>() : nullptr)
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
    return site.positions.size() < kMaxPositions ? WalkResult::advance()
                                                 : WalkResult::interrupt();
  });
  return site;
}

Site prefold::getSite(Operation *op) {
  return makeSite(op->getName().getStringRef(), op->getLoc(),
                  op->getParentRegion());
}

Site prefold::getSite(Value value) {
  if (Operation *op = value.getDefiningOp())
    return getSite(op);
  return makeSite("argument", value.getLoc(), value.getParentRegion());
}

std::string prefold::describe(const Site &site) {
  if (site.positions.empty())
    return site.op;
  return site.op + " at " + site.positions.front().file + ":" +
         std::to_string(site.positions.front().line);
}
