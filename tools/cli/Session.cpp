#include "prefold/tools/cli/Session.h"

#include "prefold/consteval/Driver.h"
#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/run/Checkpoints.h"
#include "prefold/consteval/text/ModuleFile.h"
#include "prefold/tools/cli/Process.h"
#include "prefold/tools/report/Format.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;
using llvm::MemoryBuffer;
using report::toUTF8;

/// The header of bytecode is a magic number, a byte for its version, and the
/// name of the program that wrote it.
static StringRef getProducer(StringRef bytecode) {
  return bytecode.substr(5, 64).split('\0').first;
}

/// Lines that hold weights run to megabytes.
static constexpr size_t kMaxQuotedLine = 400;

LogicalResult cli::check(Error error) {
  if (!error)
    return success();
  llvm::WithColor::error(llvm::errs(), "prefold")
      << toString(std::move(error)) << "\n";
  return failure();
}

Session::Session(const Flags &flags, const DialectRegistry &registry)
    : flags(flags), context(registry, MLIRContext::Threading::DISABLED) {
  applyDefaultTimingManagerCLOptions(timingManager);
  timing = timingManager.getRootScope();
  if (flags.threads != 1)
    context.setThreadPool(
        threadPool.emplace(llvm::hardware_concurrency(flags.threads)));
  context.allowUnregisteredDialects();
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler(
      [this](Diagnostic &diagnostic) { print(diagnostic); });
  loadFoldDialects(&context);
}

void Session::warn(const Twine &message, StringRef place) {
  if (!flags.quiet)
    llvm::WithColor::warning(llvm::errs(), place) << message << "\n";
  warnings.push_back(llvm::json::Object{{"location", toUTF8(place)},
                                        {"message", toUTF8(message.str())}});
}

/// How to bring in a program, if `error` is about the syntax of a known front
/// end.
static StringRef getImportAdvice(StringRef error) {
  if (!error.consume_front("Dialect `"))
    return "";
  StringRef dialect = error.split('\'').first;
  if (llvm::is_contained({"stablehlo", "chlo", "mhlo", "sdy"}, dialect))
    return "lower StableHLO to linalg first, as with 'iree-opt "
           "--iree-stablehlo-input-transformation-pipeline "
           "--mlir-print-debuginfo'";
  if (llvm::is_contained({"torch", "torch_c"}, dialect))
    return "lower torch to linalg first, as with 'iree-opt --torch-to-iree "
           "--mlir-print-op-generic', or export with prefold-export";
  if (llvm::is_contained({"util", "flow", "hal", "stream", "iree_linalg_ext",
                          "iree_tensor_ext"},
                         dialect))
    return "print IREE's ops in generic form, with 'iree-opt "
           "--mlir-print-op-generic'";
  if (dialect == "onnx")
    return "import the model with iree-import-onnx, and lower it to linalg";
  return "";
}

void Session::print(Diagnostic &diagnostic, bool isNote) {
  bool isError = diagnostic.getSeverity() == DiagnosticSeverity::Error;
  auto position = diagnostic.getLocation()->findInstanceOf<FileLineColRange>();
  std::string place = "prefold";
  if (position)
    place = position.getFilename().str();
  if (position && position.getStartLine() != 0)
    place += ":" + std::to_string(position.getStartLine()) + ":" +
             std::to_string(position.getStartColumn());
  if (isError || isNote)
    (isError ? llvm::WithColor::error(llvm::errs(), place)
             : llvm::WithColor::note(llvm::errs(), place))
        << diagnostic.str() << "\n";
  else
    warn(diagnostic.str(), place);
  if (flags.quiet && !isError && !isNote)
    return;

  for (const std::shared_ptr<llvm::SourceMgr> &file : textFiles) {
    if (!position || position.getStartLine() == 0 ||
        position.getStartColumn() == 0 ||
        file->getMemoryBuffer(1)->getBufferIdentifier() !=
            position.getFilename())
      continue;
    const char *start =
        file->FindLocForLineAndColumn(1, position.getStartLine(), 1)
            .getPointer();
    StringRef line = start ? StringRef(start, strnlen(start, kMaxQuotedLine))
                                 .split('\n')
                                 .first.rtrim()
                           : "";
    if (position.getStartColumn() <= line.size() &&
        llvm::all_of(line, llvm::isPrint))
      (llvm::errs() << line << "\n").indent(position.getStartColumn() - 1)
          << "^\n";
    break;
  }
  if (StringRef advice = isError ? getImportAdvice(diagnostic.str()) : "";
      !advice.empty()) {
    llvm::WithColor::note(llvm::errs(), "prefold")
        << advice << "; see docs/front-ends.md\n";
    return;
  }
  for (Diagnostic &note : diagnostic.getNotes())
    print(note, /*isNote=*/true);
}

/// MLIR reads dense elements of no bits, and crashes when it prints them.
static LogicalResult checkPrintable(ModuleOp module) {
  auto hasNoBits = [](NamedAttribute attribute) {
    auto dense = dyn_cast<DenseElementsAttr>(attribute.getValue());
    return dense && dense.getElementType().isInteger(0);
  };
  WalkResult result = module.walk([&](Operation *op) -> WalkResult {
    if (llvm::any_of(op->getAttrs(), hasNoBits))
      return mlir::emitError(op->getLoc(),
                             "MLIR cannot print elements of type i0");
    return success();
  });
  return failure(result.wasInterrupted());
}

ModuleOp Session::readModule(StringRef path) {
  TimingScope scope = timing.nest("Read");
  watchMappedFiles(path.str());
  std::unique_ptr<MemoryBuffer> file;
  if (failed(check(
          readModuleFile(path, context.getDialectRegistry()).moveInto(file))))
    return {};
  bool isText = !isBytecode(*file);
  std::string producer = getProducer(file->getBuffer()).str();
  if (file->getBufferKind() == MemoryBuffer::MemoryBuffer_MMap)
    mappedModule = {file->getBufferStart(), file->getBufferSize()};
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(file), {});
  if (isText)
    textFiles.push_back(sources);
  ModuleOp module =
      parseSourceFile<ModuleOp>(sources, ParserConfig(&context)).release();
  llvm::BuryPointer(module.getOperation());
  if (!module && !isText && producer != "MLIR" LLVM_VERSION_STRING)
    (void)check(llvm::createFileError(
        path, createStringError("this bytecode is from " + quote(producer) +
                                ", and Prefold has MLIR " LLVM_VERSION_STRING
                                "; bytecode differs between versions, so "
                                "exchange the module as text")));
  return module && succeeded(checkPrintable(module)) ? module : nullptr;
}

std::unique_ptr<CheckpointReader>
Session::openCheckpoint(ArrayRef<std::string> paths,
                        const CheckpointNaming &naming, ModuleOp program) {
  std::unique_ptr<CheckpointReader> reader =
      prefold::openCheckpoint(&context, paths, naming, program);
  if (reader)
    watch(*reader);
  return reader;
}

void Session::watch(const CheckpointReader &reader) {
  for (const std::vector<std::string> &files : reader.getFiles())
    watchMappedFiles(files);
}
