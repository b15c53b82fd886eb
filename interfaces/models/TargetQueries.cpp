// Ops that are free of effects and have no value until the program runs. They
// would be kept anyway; these models give the true reason.

#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Shape/IR/Shape.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace prefold;

namespace {
template <typename Op>
struct QueryModel : HoistableOpInterface::ExternalModel<QueryModel<Op>, Op> {
  Verdict isHoistable(Operation *op) const { return models::targetDependent(); }
};

struct ShapeOfModel
    : HoistableOpInterface::ExternalModel<ShapeOfModel, shape::ShapeOfOp> {
  Verdict isHoistable(Operation *op) const {
    return Verdict::no(Reason::NotHoistable,
                       "The shape dialect is not evaluated.");
  }
  IndexRule getIndexRule(Operation *op) const { return IndexRule::Extents; }
};

/// Inside a body, poison is harmless until it reaches a result, which
/// evaluation checks.
struct PoisonModel
    : HoistableOpInterface::ExternalModel<PoisonModel, ub::PoisonOp> {
  bool isExact(Operation *op) const { return true; }
  Hazard getHazard(Operation *op) const { return Hazard::Poison; }
};
} // namespace

void models::registerTargetQueries(DialectRegistry &registry) {
  using namespace gpu;
  addModels<vector::VectorDialect, QueryModel, vector::VectorScaleOp>(registry);
  addModels<GPUDialect, QueryModel, BlockDimOp, BlockIdOp, ClusterDimOp,
            ClusterIdOp, GlobalIdOp, GridDimOp, LaneIdOp, NumSubgroupsOp,
            SubgroupIdOp, SubgroupSizeOp, ThreadIdOp>(registry);
  registry.addExtension(+[](MLIRContext *context, shape::ShapeDialect *) {
    shape::ShapeOfOp::attachInterface<ShapeOfModel>(*context);
  });
  registry.addExtension(+[](MLIRContext *context, ub::UBDialect *) {
    ub::PoisonOp::attachInterface<PoisonModel>(*context);
  });
}
