#include "prefold/interfaces/Models.h"

#include "prefold/interfaces/models/Common.h"

void prefold::registerUpstreamModels(mlir::DialectRegistry &registry) {
  models::registerAffine(registry);
  models::registerArith(registry);
  models::registerBufferization(registry);
  models::registerComplex(registry);
  models::registerControlFlow(registry);
  models::registerFunc(registry);
  models::registerIndex(registry);
  models::registerLinalg(registry);
  models::registerMath(registry);
  models::registerMLProgram(registry);
  models::registerPrefold(registry);
  models::registerQuant(registry);
  models::registerSCF(registry);
  models::registerTargetQueries(registry);
  models::registerTensor(registry);
  models::registerTosa(registry);
  models::registerTosaLowering(registry);
}
