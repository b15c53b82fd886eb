#include "prefold/jit/compile/OrcJit.h"

#include "prefold/jit/compile/HostCalls.h"
#include "prefold/jit/lowering/WideFloats.h"

#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/CompileUtils.h"
#include "llvm/ExecutionEngine/Orc/ExecutionUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace prefold::jit;

/// Besides libm, code generation may call these.
static bool isHostSymbolAllowed(const orc::SymbolStringPtr &symbol) {
  static constexpr StringLiteral support[] = {
      "ceil",          "floor",        "fma",         "fmod",
      "round",         "roundeven",    "sincos",      "sqrt",
      "trunc",         "exp10",        "ldexp",       "memcpy",
      "memmove",       "memset",       "__divti3",    "__modti3",
      "__udivti3",     "__umodti3",    "__multi3",    "__ashlti3",
      "__ashrti3",     "__lshrti3",    "__fixdfti",   "__fixsfti",
      "__fixunsdfti",  "__fixunssfti", "__floattidf", "__floattisf",
      "__floatuntidf", "__floatuntisf"};
  auto isListed = [](StringRef name) {
    return is_contained(getLibmFunctions(), name) ||
           is_contained(support, name);
  };
  StringRef name = *symbol;
  return isListed(name) || (name.consume_back("f") && isListed(name));
}

Expected<std::unique_ptr<OrcJit>> OrcJit::create() {
  static std::once_flag initialized;
  std::call_once(initialized, [] {
    InitializeNativeTarget();
    InitializeNativeTargetAsmPrinter();
  });
  Expected<orc::JITTargetMachineBuilder> host =
      orc::JITTargetMachineBuilder::detectHost();
  if (!host)
    return host.takeError();
  host->getOptions().AllowFPOpFusion = FPOpFusion::Strict;
  host->setRelocationModel(Reloc::PIC_).setCodeModel(CodeModel::Small);

  std::unique_ptr<OrcJit> result(new OrcJit);
  result->host = std::make_unique<orc::JITTargetMachineBuilder>(*host);
  std::unique_ptr<TargetMachine> &machine = result->idleMachines.emplace_back();
  if (Error error = host->createTargetMachine().moveInto(machine))
    return error;
  if (Error error = orc::LLJITBuilder()
                        .setJITTargetMachineBuilder(*host)
                        .setDataLayout(machine->createDataLayout())
                        .setLinkProcessSymbolsByDefault(false)
                        .setPlatformSetUp(orc::setUpInactivePlatform)
                        .create()
                        .moveInto(result->jit))
    return error;
  // Failures come back from `lookup`. The default would also print them.
  result->jit->getExecutionSession().setErrorReporter(consumeError);

  orc::JITDylib &library = result->jit->getMainJITDylib();
  orc::SymbolMap hooks;
  for (HostFunction function : getHostFunctions())
    hooks[result->jit->mangleAndIntern(function.name)] = {
        orc::ExecutorAddr::fromPtr(function.address), JITSymbolFlags::Exported};
  if (Error error = library.define(orc::absoluteSymbols(std::move(hooks))))
    return error;
  auto process = orc::DynamicLibrarySearchGenerator::GetForCurrentProcess(
      result->jit->getDataLayout().getGlobalPrefix(), isHostSymbolAllowed);
  if (!process)
    return process.takeError();
  library.addGenerator(std::move(*process));
  return result;
}

OrcJit::~OrcJit() = default;

std::string OrcJit::getDataLayout() const {
  return jit->getDataLayout().getStringRepresentation();
}

/// Kernels are small and regular. Stock O2 takes three times as long on them,
/// and gains nothing.
static StringRef getPipeline(Effort effort) {
  switch (effort) {
  case Effort::Minimal:
    return "always-inline";
  case Effort::Loops:
    return "always-inline,function(sroa,early-cse,instcombine<no-verify-"
           "fixpoint>,"
           "simplifycfg,loop-mssa(loop-rotate,licm,indvars),simplifycfg)";
  case Effort::Vectorize:
    return "always-inline,function(sroa,early-cse,instcombine<no-verify-"
           "fixpoint>,"
           "simplifycfg,loop-mssa(loop-rotate,licm),"
           "loop-vectorize<interleave-forced-only>,simplifycfg)";
  }
  llvm_unreachable("unknown effort");
}

Expected<std::unique_ptr<TargetMachine>> OrcJit::takeMachine() {
  std::scoped_lock lock(mutex);
  if (idleMachines.empty())
    return host->createTargetMachine();
  return idleMachines.pop_back_val();
}

Expected<void *> OrcJit::compile(Module &module, StringRef entry,
                                 Effort effort) {
  std::unique_ptr<TargetMachine> machine;
  if (Error error = takeMachine().moveInto(machine))
    return error;
  module.setDataLayout(jit->getDataLayout());
  module.setTargetTriple(machine->getTargetTriple());
  // Otherwise LLVM would evaluate or rewrite calls of libm in ways of its own.
  for (Function &function : module)
    if (function.isDeclaration() && !function.isIntrinsic())
      function.addFnAttr(Attribute::NoBuiltin);
  machine->setOptLevel(effort == Effort::Minimal ? CodeGenOptLevel::None
                                                 : CodeGenOptLevel::Less);
  machine->setFastISel(false);

  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PassBuilder builder(machine.get());
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  ModulePassManager passes;
  if (Error error = builder.parsePassPipeline(passes, getPipeline(effort)))
    return error;
  passes.run(module, modules);

  auto object = orc::SimpleCompiler(*machine)(module);
  if (!object)
    return object.takeError();
  std::scoped_lock lock(mutex);
  idleMachines.push_back(std::move(machine));
  if (Error error = jit->addObjectFile(std::move(*object)))
    return error;
  Expected<orc::ExecutorAddr> address = jit->lookup(entry);
  if (!address)
    return address.takeError();
  return address->toPtr<void *>();
}
