#include "prefold/jit/compile/Compiler.h"

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Printing.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/compile/Entry.h"
#include "prefold/jit/runtime/Workers.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/ExecutionEngine/Orc/ThreadSafeModule.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Beyond this, LLVM's optimizations take more than linear time.
static constexpr unsigned kMaxOptimizedInstructions = 5000;

bool jit::isCompilable(Operation *op) {
  static constexpr StringLiteral dialects[] = {
      "arith", "linalg",  "math", "tensor", "affine", "builtin",
      "cf",    "complex", "func", "index",  "scf",    "ub"};
  return llvm::is_contained(dialects, op->getName().getDialectNamespace());
}

/// Also drops the attributes that may belong to any dialect.
static Error prepareForExport(Operation *function) {
  auto isTooWide = [](Type type) {
    return getStorageType(type) == type &&
           getElementBits(type) > kMaxIntegerBits;
  };
  for (auto *op : collectOps<Operation *, WalkOrder::PostOrder>(function)) {
    op->setDiscardableAttrs(DictionaryAttr::get(op->getContext()));
    if (auto forall = dyn_cast<scf::ForallOp>(op))
      forall.removeMappingAttr();
    if (!isCompilable(op))
      return refuse(Reason::NoLowering,
                    op->getName().getStringRef() +
                        " has neither a lowering nor a kernel.");
    if (hasType(op, isTooWide))
      return refuse(Reason::NoLowering,
                    "It computes with more than 1,024 bits.");
  }
  return Error::success();
}

bool jit::hasWideType(Operation *op) {
  return hasType(op, [](Type type) { return getElementBits(type) > 64; });
}

Compiler::Compiler(MLIRContext *host, TimingScope &timing) : timing(&timing) {
  if (host->getNumThreads() > 1)
    background.emplace(host->getThreadPool());
}

Expected<const Kernel *> Compiler::compile(Operation *function,
                                           const Request &request) {
  if (Error error = prepareForExport(function))
    return error;
  std::string text;
  llvm::raw_string_ostream os(text);
  function->print(os, getFaithfulPrintingFlags().useLocalScope());
  os << "// " << request.indexBits << ' ' << static_cast<int>(request.effort);
  if (request.scalar)
    os << ' ' << request.scalar->numInputs << ' '
       << request.scalar->accumulates;

  auto [entry, isNew] = kernels.try_emplace(text);
  Kernel &kernel = entry->second;
  if (isNew) {
    TimingScope scope = timing->nest("Compile kernels");
    diagnostic.clear();
    if (Error error = build(text, request, kernel)) {
      std::string detail = llvm::toString(std::move(error));
      kernel.failure =
          diagnostic.empty() ? detail : detail + " (" + diagnostic + ")";
    } else if (background && request.scalar &&
               !containsOp(function, hasWideType)) {
      // Nothing is left that could refuse, so the interpreter need not wait.
      background->async([code = kernel.entry] { code.wait(); });
    } else if (!kernel.entry.get()) {
      kernel.entry = {};
    }
  }
  if (!kernel.entry.valid())
    return kernel.getRefusal(Kernel::kHasNoCode);
  return &kernel;
}

Error Compiler::build(StringRef text, const Request &request, Kernel &kernel) {
  if (!context) {
    DialectRegistry registry;
    registerLoweringDialects(registry);
    context = std::make_unique<MLIRContext>(registry,
                                            MLIRContext::Threading::DISABLED);
    context->printOpOnDiagnostic(false);
    context->getDiagEngine().registerHandler([this](Diagnostic &reported) {
      if (diagnostic.empty())
        diagnostic = reported.str();
    });
    for (StringRef dialect :
         {"arith", "cf", "func", "llvm", "math", "memref", "scf"})
      context->getOrLoadDialect(dialect);
  }
  if (!orc)
    if (Error error = OrcJit::create().moveInto(orc))
      return error;

  OwningOpRef<ModuleOp> module =
      parseSourceString<ModuleOp>(text, context.get());
  if (!module)
    return refuseLowering();
  if (Error error =
          request.scalar
              ? lowerScalarFunction(*module, *request.scalar, request.indexBits,
                                    kernel.checks)
              : lowerTensorFunction(*module, request.indexBits, kernel.checks))
    return error;

  // Translation folds the sizes of allocations, so it must know the layout.
  (*module)->setAttr("llvm.data_layout",
                     StringAttr::get(context.get(), orc->getDataLayout()));
  auto llvmContext = std::make_unique<llvm::LLVMContext>();
  llvmContext->setDiscardValueNames(true);
  std::unique_ptr<llvm::Module> llvmModule =
      translateModuleToLLVMIR(*module, *llvmContext);
  if (!llvmModule)
    return refuseLowering();
  std::string name = "kernel" + std::to_string(kernels.size());
  addEntry(*llvmModule, name,
           request.scalar ? OnFailedCheck::Continue : OnFailedCheck::Return);
  // LLVM's passes crash on broken IR.
  if (llvm::verifyModule(*llvmModule))
    return refuseLowering();
  bool isLong = llvmModule->getInstructionCount() > kMaxOptimizedInstructions;
  auto generate = [this, &kernel, name,
                   effort = isLong ? Effort::Minimal : request.effort](
                      llvm::orc::ThreadSafeModule ir) -> Kernel::Entry {
    DefaultFloatEnvironment environment;
    Expected<void *> address =
        orc->compile(*ir.getModuleUnlocked(), name, effort);
    if (address)
      return reinterpret_cast<Kernel::Entry>(*address);
    kernel.failure = llvm::toString(address.takeError());
    return nullptr;
  };
  kernel.entry = std::async(std::launch::deferred, generate,
                            llvm::orc::ThreadSafeModule(
                                std::move(llvmModule), std::move(llvmContext)));
  return Error::success();
}
