#include "prefold/tools/cli/Session.h"

#include "prefold/consteval/Fold.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/tools/cli/DecimalLiterals.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;
using llvm::MemoryBuffer;

/// Lines that hold weights run to megabytes.
static constexpr size_t kMaxQuotedLine = 400;

LogicalResult cli::check(llvm::Error error) {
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

  DialectRegistry needed;
  getFoldDialects(needed);
  for (StringRef dialect : needed.getDialectNames())
    context.getOrLoadDialect(dialect);
}

void Session::print(Diagnostic &diagnostic, bool isNote) {
  bool isError = diagnostic.getSeverity() == DiagnosticSeverity::Error;
  if (flags.quiet && !isError && !isNote)
    return;
  auto position = diagnostic.getLocation()->findInstanceOf<FileLineColRange>();
  std::string place = "prefold";
  if (position)
    place = position.getFilename().str();
  if (position && position.getStartLine() != 0)
    place += ":" + std::to_string(position.getStartLine()) + ":" +
             std::to_string(position.getStartColumn());
  (isError  ? llvm::WithColor::error(llvm::errs(), place)
   : isNote ? llvm::WithColor::note(llvm::errs(), place)
            : llvm::WithColor::warning(llvm::errs(), place))
      << diagnostic.str() << "\n";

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
  for (Diagnostic &note : diagnostic.getNotes())
    print(note, /*isNote=*/true);
}

/// Bytecode stays mapped. Text gets the terminator that the lexer needs, and
/// loses a byte-order mark.
static llvm::ErrorOr<std::unique_ptr<MemoryBuffer>> readFile(StringRef path) {
  constexpr llvm::Align resourceAlignment = llvm::Align::Constant<4096>();
  auto file = MemoryBuffer::getFileOrSTDIN(
      path, false, /*RequiresNullTerminator=*/false, resourceAlignment);
  if (!file)
    return file;
  StringRef bytes = (*file)->getBuffer();
  StringRef name = (*file)->getBufferIdentifier();
  if (isBytecode(**file)) {
    if (llvm::isAddrAligned(resourceAlignment, bytes.data()))
      return file;
    auto aligned = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
        bytes.size(), name, resourceAlignment);
    if (!aligned)
      return std::make_error_code(std::errc::not_enough_memory);
    llvm::copy(bytes, aligned->getBufferStart());
    return std::unique_ptr<MemoryBuffer>(std::move(aligned));
  }
  ArrayRef<char> raw(bytes.data(), bytes.size());
  if (std::string text; llvm::hasUTF16ByteOrderMark(raw) &&
                        llvm::convertUTF16ToUTF8String(raw, text))
    return MemoryBuffer::getMemBufferCopy(text, name);
  if (bytes.consume_front("\xEF\xBB\xBF") || path == "-" ||
      !llvm::sys::fs::is_regular_file(path))
    return MemoryBuffer::getMemBufferCopy(bytes, name);
  return MemoryBuffer::getFile(path);
}

static std::shared_ptr<llvm::SourceMgr>
makeSources(std::unique_ptr<MemoryBuffer> buffer) {
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(buffer), {});
  return sources;
}

ModuleOp Session::readModule(StringRef path) {
  TimingScope scope = timing.nest("Read");
  auto file = readFile(path);
  if (!file) {
    (void)check(llvm::createStringError("cannot read '" + path +
                                        "': " + file.getError().message()));
    return {};
  }
  llvm::MemoryBufferRef contents = **file;
  std::shared_ptr<llvm::SourceMgr> sources = makeSources(std::move(*file));
  if (!isBytecode(contents)) {
    textFiles.push_back(sources);
    if (std::unique_ptr<MemoryBuffer> quicker = respellDecimals(contents))
      sources = makeSources(std::move(quicker));
  }
  ModuleOp module =
      parseSourceFile<ModuleOp>(sources, ParserConfig(&context)).release();
  llvm::BuryPointer(module.getOperation());
  return module;
}

FailureOr<std::unique_ptr<CheckpointReader>>
Session::openCheckpoint(ArrayRef<std::string> paths,
                        const CheckpointNaming &naming, ModuleOp program) {
  std::unique_ptr<CheckpointReader> reader;
  if (failed(check(CheckpointReader::open(paths, naming).moveInto(reader))))
    return failure();
  auto wanted =
      program ? program->getAttrOfType<StringAttr>(kFingerprintAttr) : nullptr;
  auto held = reader->getMetadata().find(kRecipeAttr.str());
  if (wanted && held != reader->getMetadata().end() &&
      held->second != wanted.getValue())
    return emitError(program.getLoc())
           << "the program was folded for recipe " << wanted.getValue()
           << ", but '" << paths.front() << "' comes from recipe "
           << held->second;
  return reader;
}
