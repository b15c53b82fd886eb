// prefold-differential: holds the two evaluators, the rewrites
// and the pipeline against a reference, on random programs or on given ones.

#include "prefold/consteval/Driver.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/tests/differential/Checker.h"

#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
namespace cl = llvm::cl;

static cl::list<std::string> files(cl::Positional,
                                   cl::desc("[cases to run instead]"));
static cl::opt<uint64_t> firstSeed("seed",
                                   cl::desc("The seed of the first program"));
static cl::opt<uint64_t> count("count", cl::init(1),
                               cl::desc("How many programs to run"));
static cl::opt<bool> prints("print", cl::desc("Print programs, and run none"));

static cl::opt<bool> stops("stop", cl::desc("Stop at the first failure"));

/// Attributes and kernels live as long as their context, so it is renewed.
static constexpr uint64_t kCasesPerContext = 1000;
/// A run of this length must have made each kind of rewrite.
static constexpr uint64_t kCasesForCoverage = 1000;

namespace {
class Session {
public:
  explicit Session(Tally &tally) : tally(tally), checker(&context, tally) {
    DialectRegistry registry;
    registry.insert<DLTIDialect, quant::QuantDialect, tosa::TosaDialect>();
    getFoldDialects(registry);
    context.appendDialectRegistry(registry);
    context.allowUnregisteredDialects();
    context.loadAllAvailableDialects();
    // Programs that trap are meant to, and each would get a warning.
    context.getDiagEngine().registerHandler([](Diagnostic &diagnostic) {
      return success(diagnostic.getSeverity() != DiagnosticSeverity::Error);
    });
  }

  void runSeed(uint64_t seed) {
    std::string name = "--seed=" + std::to_string(seed);
    llvm::PrettyStackTraceString note(name.c_str());
    auto *generate = seed % 100 == 50 ? generateLargeExpression
                     : seed % 2 == 0  ? generateExpression
                                      : generatePattern;
    // What crosses a boundary is committed only by the whole pipeline.
    uint64_t turn = seed / 2 % (seed % 2 == 0 ? 16 : 4);
    OwningOpRef<ModuleOp> module = generate(&context, seed);
    // Few programs have a check that fails, and it must survive between passes.
    if ((*module)->hasAttr(kOutOfRangeAttr) && turn != 1)
      turn = 2;
    run(name, *module,
        turn == 0   ? Checker::Pipeline::Bytecode
        : turn == 1 ? Checker::Pipeline::NamedWeights
        : turn == 2 ? Checker::Pipeline::SeparatePasses
                    : Checker::Pipeline::None,
        seed / 32);
  }

  void runFile(const std::string &path) {
    llvm::PrettyStackTraceString note(path.c_str());
    if (auto module = parseSourceFile<ModuleOp>(path, &context))
      for (auto pipeline :
           {Checker::Pipeline::Bytecode, Checker::Pipeline::NamedWeights,
            Checker::Pipeline::SeparatePasses})
        run(path, *module, pipeline, 1);
    else
      ++tally["failures"];
  }

private:
  void run(StringRef name, ModuleOp module, Checker::Pipeline pipeline,
           unsigned variant) {
    if (prints) {
      module.print(llvm::outs());
    } else if (llvm::Error error = checker.check(module, pipeline, variant)) {
      ++tally["failures"];
      llvm::errs() << "FAIL " << name << ": " << toString(std::move(error))
                   << "\nThe program:\n";
      module.print(llvm::errs(),
                   OpPrintingFlags().elideLargeElementsAttrs(256));
    }
  }

  Tally &tally;
  MLIRContext context;
  Checker checker;
};
} // namespace

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::ParseCommandLineOptions(argc, argv, "Prefold's differential test\n");
  Tally tally = {{"failures", 0}};
  std::optional<Session> session;
  for (const std::string &path : files)
    session.emplace(tally).runFile(path);
  uint64_t seeds = files.empty() ? count.getValue() : 0;
  for (uint64_t i = 0; i < seeds && !(stops && tally["failures"] != 0); ++i) {
    if (i % kCasesPerContext == 0)
      session.emplace(tally);
    session->runSeed(firstSeed + i);
  }
  if (prints)
    return 0;

  SmallVector<std::string> kinds = {"masked poison", "traps", "windows"};
  // The reference knows no op of Prefold's. LayoutPatternTest has those that
  // state a layout.
  for (const RewriteInfo &rewrite : getRewriteTable())
    if (rewrite.phase != RewriteInfo::Final && rewrite.run != expandLayouts)
      kinds.push_back(rewrite.kind.str());
  for (const std::string &kind : kinds) {
    if (seeds >= kCasesForCoverage && !stops && tally[kind] == 0) {
      ++tally["failures"];
      llvm::errs() << "FAIL: no program exercised " << kind << "\n";
    }
  }
  llvm::ListSeparator comma;
  for (const auto &[name, seen] : tally)
    llvm::outs() << comma << name << " " << seen;
  llvm::outs() << "\n";
  return tally["failures"] == 0 ? 0 : 1;
}
