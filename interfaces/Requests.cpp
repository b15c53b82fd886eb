#include "prefold/interfaces/Requests.h"

#include "prefold/interfaces/Dialect.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace prefold;

static constexpr std::array<StringLiteral, 8> kSpellings = {"",
                                                            "store",
                                                            "store_again",
                                                            "check",
                                                            "store_moved",
                                                            "store_once_lifted",
                                                            "pack_at_run_time",
                                                            "change_layout"};

OpRequest prefold::getRequest(Operation *op) {
  auto text = dyn_cast_if_present<StringAttr>(
      op ? op->getDiscardableAttr(kRequestAttr) : nullptr);
  const auto *found =
      text ? llvm::find(kSpellings, text.getValue()) : kSpellings.end();
  return found == kSpellings.end()
             ? OpRequest::None
             : static_cast<OpRequest>(found - kSpellings.begin());
}

void prefold::setRequest(Operation *op, OpRequest request) {
  op->setDiscardableAttr(
      kRequestAttr, StringAttr::get(op->getContext(),
                                    kSpellings[static_cast<size_t>(request)]));
}

bool prefold::isPinned(Operation *op) {
  return op->getDiscardableAttr(kKeepAttr) != nullptr;
}

bool prefold::isForced(Operation *op) {
  return op->getDiscardableAttr(kFoldAttr) ||
         llvm::is_contained(
             {OpRequest::Store, OpRequest::StoreAgain, OpRequest::Check},
             getRequest(op));
}

ReservedGrowth ReservedGrowth::of(Operation *module) {
  auto bytes = dyn_cast_if_present<DenseI64ArrayAttr>(
      module->getDiscardableAttr(kReservedAttr));
  if (!bytes || bytes.size() != 2)
    return {};
  return {static_cast<uint64_t>(bytes[0]), static_cast<uint64_t>(bytes[1])};
}

void ReservedGrowth::addTo(Operation *module) const {
  ReservedGrowth earlier = of(module);
  if (total != 0)
    module->setDiscardableAttr(
        kReservedAttr,
        Builder(module).getDenseI64ArrayAttr(
            {static_cast<int64_t>(earlier.total + total),
             static_cast<int64_t>(earlier.byTarget + byTarget)}));
}

SmallVector<NamedAttribute> prefold::getUserAttributes(Operation *op) {
  return llvm::filter_to_vector(
      op->getDiscardableAttrs(), [](NamedAttribute attr) {
        return attr.getName() != kRequestAttr &&
               attr.getName() !=
                   linalg::LinalgDialect::kMemoizedIndexingMapsAttrName;
      });
}

void prefold::removeRequests(Operation *root) {
  root->removeDiscardableAttr(kReservedAttr);
  root->walk([](Operation *op) {
    if (op->getDiscardableAttr(kRequestAttr))
      op->removeDiscardableAttr(kRequestAttr);
  });
}
