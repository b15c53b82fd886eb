#include "prefold/hoisting/extraction/Hoist.h"

#include "prefold/hoisting/explain/Decisions.h"
#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/hoisting/extraction/Prepare.h"

using namespace mlir;
using namespace prefold;

void prefold::hoist(Operation *module, const Options &options) {
  ConstantGraph graph(module, {options});
  Plan plan(graph);
  if (wantsRemarks(module->getContext())) {
    Report report;
    DecisionWriter remarks(plan, report);
  }

  std::vector<const Term *> terms = plan.getStoredTerms();
  llvm::erase_if(terms,
                 [](const Term *term) { return term->node->needsArguments; });
  for (Initializer &initializer :
       extractInitializers(plan, terms).initializers) {
    for (unsigned index = 0; index < initializer.results.size(); ++index) {
      const Term &term = *initializer.results[index];
      replaceTerm(term, [&](OpBuilder &builder, Location loc) {
        return LoadOp::create(builder, loc, term.getType(),
                              initializer.op.getSymName(), index);
      });
    }
  }
  outlineMarkedArguments(plan);
  eraseDeadConstants(graph);
}
