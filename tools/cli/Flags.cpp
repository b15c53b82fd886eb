#include "prefold/tools/cli/Flags.h"

#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/run/Paths.h"
#include "prefold/consteval/run/Reports.h"

#include "mlir/IR/AsmState.h"
#include "mlir/Support/Timing.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

#include "llvm/ADT/StringSwitch.h"
#include <cmath>
#include <deque>

using namespace llvm;
using namespace prefold;
using namespace prefold::cli;

static constexpr StringLiteral kOverview =
    R"(compute once what depends only on a model's weights

  prefold fold model.mlir -o folded.mlir
  prefold fold model.mlir -o folded.mlir --weights=in.safetensors --weights-out=out.safetensors
  prefold explain model.mlir --why=fc.weight
  prefold split model.mlir -o folded.mlir --recipe=recipe.mlir
  prefold apply recipe.mlir --weights=in.safetensors --weights-out=out.safetensors
  prefold verify model.mlir folded.mlir
  prefold convert model/ -o model-int4/ --merge-lora=adapter/ --quantize=int4

  The exit status is 0 for success, even if some values were kept; 1 for bad
  input, a failed write or a failed check; 2 for a wrong call.
)";

namespace {
using Text = cl::opt<std::string>;
using Texts = cl::list<std::string>;

struct Declarations {
  Declarations();
  Error read(Flags &flags) const;
  Error readConversion(Flags &flags) const;

  cl::SubCommand fold{"fold",
                      "Fold a module, and its checkpoint if one is given"};
  cl::SubCommand explain{"explain", "Say what fold would do, and why"};
  cl::SubCommand split{"split",
                       "Fold a module, and write a recipe for its checkpoints"};
  cl::SubCommand apply{"apply", "Transform a checkpoint by a recipe"};
  cl::SubCommand verify{"verify",
                        "Run two modules on the same inputs and compare them"};
  cl::SubCommand convert{
      "convert", "Cast, merge and quantize a checkpoint, without a program"};
  cl::SubCommand arguments{
      "arguments",
      "List, as JSON, the weights that each function takes and their files"};
  cl::SubCommand tensors{"tensors",
                         "List, as JSON, a checkpoint's files and tensors"};
  cl::SubCommand layout{"layout",
                        "List the named layouts, or print the ops of one"};
  cl::SubCommandGroup deciding{&fold, &explain, &split};
  cl::SubCommandGroup limiting{&fold, &explain, &split, &apply};
  cl::SubCommandGroup reading{&fold, &explain, &apply, &verify, &arguments};
  cl::SubCommandGroup writing{&fold, &apply, &convert};
  cl::SubCommandGroup evaluating{&fold, &explain, &split, &apply, &verify};
  cl::SubCommandGroup withModule{&fold,  &explain, &split,
                                 &apply, &verify,  &arguments};
  cl::SubCommandGroup all{&fold, &explain, &split, &apply, &verify, &convert};
  cl::OptionCategory files{"Files"};
  cl::OptionCategory policy{"Policy"};
  cl::OptionCategory rewrites{"Rewrites"};
  cl::OptionCategory running{"Running"};
  cl::OptionCategory jobs{"Jobs"};

  Text input{cl::Positional, cl::Required,
             cl::desc("<module, or - for standard input>"), cl::sub(withModule),
             cl::cat(files)};
  Text folded{cl::Positional, cl::Required, cl::desc("<folded module>"),
              cl::sub(verify), cl::cat(files)};
  Text checkpoint{cl::Positional, cl::Required, cl::desc("<checkpoint>"),
                  cl::sub(tensors), cl::cat(files)};
  Text pattern{cl::Positional, cl::desc("[<name or pattern>"), cl::sub(layout),
               cl::cat(files)};
  Text type{cl::Positional, cl::desc("<tensor type>]"), cl::sub(layout),
            cl::cat(files)};
  Text output{"o",
              cl::value_desc("file"),
              cl::init("-"),
              cl::desc("The output; a module is bytecode if this ends in "
                       ".mlirbc (default: standard output)"),
              cl::sub(deciding),
              cl::cat(files)};
  Texts weights{"weights", cl::value_desc("path"),
                cl::desc("A safetensors file, a sharded index, or a folder "
                         "with either; repeatable"),
                cl::sub(reading), cl::cat(files)};
  Texts foldedWeights{
      "folded-weights", cl::value_desc("path"),
      cl::desc("The checkpoint of the folded module (default: as --weights)"),
      cl::sub(verify), cl::cat(files)};
  Text prefix{"weights-prefix", cl::value_desc("text"),
              cl::desc("A prefix that only the checkpoint's names, or only the "
                       "program's, have"),
              cl::sub(reading), cl::cat(files)};
  Text map{"weights-map", cl::value_desc("file.json"),
           cl::desc("An object from the program's names to the checkpoint's"),
           cl::sub(reading), cl::cat(files)};
  Text weightsOut{"weights-out",
                  cl::value_desc("path"),
                  cl::desc("The new checkpoint: a file or a folder"),
                  cl::sub(fold),
                  cl::sub(apply),
                  cl::cat(files)};
  Text maxShardSize{"max-shard-size",      cl::value_desc("size"),
                    cl::init("unlimited"), cl::desc("Shard the new checkpoint"),
                    cl::sub(writing),      cl::cat(files)};
  cl::opt<bool> overwrites{
      "overwrite",
      cl::desc(
          "Replace the model in an output folder that Prefold did not write"),
      cl::sub(writing), cl::cat(files)};
  Text recipe{"recipe",
              cl::Required,
              cl::value_desc("file"),
              cl::desc("The recipe to write"),
              cl::sub(split),
              cl::cat(files)};
  Texts reports{"report", cl::value_desc("file"),
                cl::desc("Also write the decisions, as .json, .html, .dot or "
                         ".txt; repeatable"),
                cl::sub(deciding), cl::cat(files)};
  Text warnings{
      "warnings",
      cl::value_desc("file.json"),
      cl::desc("Also write the warnings, each with its location and message"),
      cl::sub(all),
      cl::sub(arguments),
      cl::sub(tensors),
      cl::sub(layout),
      cl::cat(files)};
  Text format{
      "format", cl::value_desc("text|json|dot|html"),
      cl::desc("The format (default: by the output's extension, else text)"),
      cl::sub(explain), cl::cat(files)};
  Text why{"why", cl::value_desc("name|file:line"),
           cl::desc("Follow one weight, symbol or line to its first cause"),
           cl::sub(explain), cl::cat(files)};
  cl::opt<bool> showsAll{"all",
                         cl::desc("Also list what is kept by design, and "
                                  "rewrites that had no candidate"),
                         cl::sub(explain), cl::cat(files)};
  Texts failOn{
      "fail-on",
      cl::CommaSeparated,
      cl::value_desc("reason,..."),
      cl::desc("Exit with 1 if an op is kept for one of these reasons"),
      cl::sub(deciding),
      cl::cat(running)};
  Texts inputs{
      "input", cl::value_desc("[index=]file.npy"),
      cl::desc(
          "The next run-time argument, or the one at that index; repeatable"),
      cl::sub(verify), cl::cat(files)};
  Texts functions{
      "function", cl::value_desc("name"),
      cl::desc("Run only this public function; repeatable (default: all)"),
      cl::sub(verify), cl::cat(running)};
  cl::opt<double> tolerance{"tolerance", cl::value_desc("ratio"),
                            cl::desc("The error allowed, relative to the "
                                     "largest value (default: equal bits)"),
                            cl::sub(verify), cl::cat(running)};
  cl::opt<uint64_t> seed{"seed", cl::value_desc("n"),
                         cl::desc("The seed of the other arguments"),
                         cl::sub(verify), cl::cat(running)};
  cl::opt<unsigned> threads{
      "threads", cl::value_desc("n"),
      cl::desc("Threads to use (default: one for each core)"), cl::sub(all),
      cl::cat(running)};
  cl::opt<bool> quiet{"quiet", cl::desc("Print errors only"), cl::sub(all),
                      cl::cat(running)};
  cl::opt<bool> forcesProgress{
      "progress",
      cl::desc("Draw the progress bar even if standard error is no terminal"),
      cl::sub(writing), cl::cat(running)};
  Texts plugins{"load-dialect-plugin", cl::value_desc("library"),
                cl::desc("Load dialects, and their models, from a plugin"),
                cl::sub(withModule), cl::cat(running)};
  Text model{cl::Positional, cl::Required,
             cl::desc("<model folder or checkpoint>"), cl::sub(convert),
             cl::cat(files)};
  Text converted{"o", cl::value_desc("path"),
                 cl::desc("The output: a folder, or a safetensors file"),
                 cl::sub(convert), cl::cat(files)};
  Text conversionRecipe{"recipe", cl::value_desc("file"),
                        cl::desc("Also write the job as a recipe"),
                        cl::sub(convert), cl::cat(files)};
  Text plan{"plan", cl::value_desc("file.json"),
            cl::desc("Also write what happens to each tensor, and its error"),
            cl::sub(convert), cl::cat(files)};
  Text facts{"facts", cl::value_desc("file.json"),
             cl::desc("What prefold-facts has derived from the model, for an "
                      "architecture that Prefold does not know"),
             cl::sub(convert), cl::cat(files)};
  Text dtype{"dtype", cl::value_desc("f32|f16|bf16"),
             cl::desc("Cast all floats, and dequantize"), cl::sub(convert),
             cl::cat(jobs)};
  Texts adapters{"merge-lora", cl::value_desc("path[:weight]"),
                 cl::desc("Merge a LoRA: a folder of PEFT, or a file of "
                          "diffusers or kohya; repeatable"),
                 cl::sub(convert), cl::cat(jobs)};
  Text quantize{
      "quantize", cl::value_desc("int8|fp8|int4"),
      cl::desc("Quantize linear layers into the compressed-tensors format"),
      cl::sub(convert), cl::cat(jobs)};
  cl::opt<int64_t> groupSize{
      "group-size", cl::value_desc("n"),
      cl::desc("The int4 values that share a scale (default: that of 128, 64 "
               "and 32 which makes the output smallest)"),
      cl::sub(convert), cl::cat(jobs)};
  Texts only{"only", cl::value_desc("regex"),
             cl::desc("Change only the tensors that match; repeatable"),
             cl::sub(convert), cl::cat(jobs)};
  Texts skip{"skip", cl::value_desc("regex"),
             cl::desc("Leave the tensors that match; repeatable"),
             cl::sub(convert), cl::cat(jobs)};
  cl::opt<bool> isDryRun{
      "dry-run",
      cl::desc(
          "List what would happen to each tensor, and write no checkpoint"),
      cl::sub(convert), cl::cat(jobs)};

  /// From the option table.
  std::deque<std::pair<const OptionInfo *, cl::opt<bool>>> switches;
  std::deque<std::pair<const OptionInfo *, Text>> values;
};
} // namespace

Declarations::Declarations() {
  for (const OptionInfo &info : getOptionTable()) {
    if (info.group == OptionInfo::Host)
      continue;
    bool isEvaluation = info.group == OptionInfo::Evaluation;
    cl::OptionCategory &category = isEvaluation ? running
                                   : info.group == OptionInfo::Rewrites
                                       ? rewrites
                                       : policy;
    auto declare = [&](auto &list) {
      list.emplace_back(
          std::piecewise_construct, std::tuple(&info),
          std::tuple(StringRef(info.flag), cl::desc(info.help),
                     cl::value_desc(info.placeholder),
                     cl::sub(info.flag == "memory-limit" ? all
                             : info.flag == "max-work"   ? limiting
                             : isEvaluation || info.flag == "weight-arguments"
                                 ? evaluating
                                 : deciding),
                     cl::cat(category)));
    };
    info.isSwitch() ? declare(switches) : declare(values);
  }
}

Error Declarations::read(Flags &flags) const {
  std::array commands = {&fold,    &explain,   &split,   &apply, &verify,
                         &convert, &arguments, &tensors, &layout};
  const auto *chosen = find_if(
      commands, [](const cl::SubCommand *command) { return bool(*command); });
  if (chosen == commands.end())
    return createStringError(
        "give a command: fold, explain, split, apply, "
        "verify, convert, arguments, tensors or layout (see --help)");
  flags.command = static_cast<Command>(chosen - commands.begin());
  for (const auto &[info, flag] : switches)
    if (Error error = flag ? info->set(flags.options, "") : Error::success())
      return error;
  for (const auto &[info, flag] : values)
    if (Error error = flag.getNumOccurrences() ? info->set(flags.options, flag)
                                               : Error::success())
      return error;

  flags.input = tensors ? checkpoint.getValue() : input.getValue();
  flags.pattern = pattern;
  flags.type = type;
  flags.targetFile = flags.options.targetFile;
  flags.folded = folded;
  flags.output = output;
  flags.weights = {weights.begin(), weights.end()};
  flags.foldedWeights = {foldedWeights.begin(), foldedWeights.end()};
  flags.naming = {prefix, map};
  flags.weightsOut = weightsOut;
  flags.recipe = recipe;
  flags.warnings = warnings;
  flags.why = why;
  flags.tolerance = tolerance;
  flags.seed = seed;
  flags.inputs = {inputs.begin(), inputs.end()};
  flags.functions = {functions.begin(), functions.end()};
  flags.threads = threads;
  flags.quiet = quiet;
  flags.forcesProgress = forcesProgress;
  flags.plugins = {plugins.begin(), plugins.end()};

  std::optional<uint64_t> shardSize = parseSize(maxShardSize);
  if (!shardSize)
    return refuseValue(maxShardSize, "max-shard-size", kValidSizes);
  if (maxShardSize.getNumOccurrences())
    flags.maxShardSize = *shardSize;
  flags.overwrites = overwrites;
  std::optional<ReportFormat> wanted =
      format.empty()
          ? getReportFormatOfFile(output).value_or(ReportFormat::Text)
          : parseReportFormat(format);
  if (!wanted)
    return refuseValue(format, "format", "text, json, dot or html");
  if (explain)
    flags.reports.emplace_back(std::exchange(flags.output, ""), *wanted);
  for (const std::string &path : reports)
    if (Error error = addReport(flags, path))
      return error;

  flags.showsAll = showsAll;
  for (const std::string &name : failOn) {
    std::optional<Reason> reason = parseReason(name);
    if (!reason || getOutcome(*reason) != Outcome::Kept)
      return refuseValue(
          name, "fail-on",
          "reasons for keeping an op, such as size-growth or traps");
    flags.failOn.push_back(*reason);
  }
  return convert ? readConversion(flags) : Error::success();
}

Error Declarations::readConversion(Flags &flags) const {
  using prefold::convert::Quantization;
  flags.input = model;
  flags.output = "";
  flags.weightsOut = converted;
  flags.recipe = conversionRecipe;
  flags.plan = plan;
  flags.isDryRun = isDryRun;
  if (converted.empty() && !isDryRun)
    return createStringError("convert needs -o PATH, or --dry-run");
  if (converted == "-")
    return createStringError("convert cannot write to standard output");

  prefold::convert::ConvertOptions &options = flags.conversion;
  options.dtype = StringSwitch<StringRef>(dtype)
                      .Case("float32", "f32")
                      .Case("float16", "f16")
                      .Case("bfloat16", "bf16")
                      .Default(dtype)
                      .str();
  if (!is_contained<StringRef>({"", "f32", "f16", "bf16"},
                               StringRef(options.dtype)))
    return refuseValue(dtype, "dtype", "f32, f16 or bf16");
  std::array<StringRef, 4> kinds = {"", "int8", "fp8", "int4"};
  if (!is_contained(kinds, quantize))
    return refuseValue(quantize, "quantize", "int8, fp8 or int4");
  options.quantization =
      static_cast<Quantization>(find(kinds, quantize) - kinds.begin());
  if (groupSize.getNumOccurrences() &&
      options.quantization != Quantization::Int4)
    return createStringError("--group-size is for --quantize=int4");
  if (groupSize.getNumOccurrences() &&
      ((options.groupSize = groupSize) <= 0 || groupSize % 8 != 0))
    return createStringError("--group-size takes a positive multiple of 8");
  for (StringRef given : adapters) {
    // A folder's own name may have a colon.
    auto [folder, text] = given.rsplit(':');
    double weight = 1;
    if (sys::fs::exists(given) || text.empty() ||
        (text.getAsDouble(weight) && !sys::fs::exists(folder)))
      folder = given;
    else if (text.getAsDouble(weight) || !std::isfinite(weight))
      return createStringError(
          "'" + text +
          "' is not valid as the weight of --merge-lora; it takes a number");
    options.adapters.emplace_back(folder, weight);
  }
  options.only = {only.begin(), only.end()};
  options.skip = {skip.begin(), skip.end()};
  options.maxShardBytes = flags.maxShardSize;
  options.overwrites = flags.overwrites;
  options.facts = facts;
  return Error::success();
}

static Error checkCombination(const Flags &flags) {
  bool isInline = flags.options.weightsAs == WeightForm::Inline;
  if (flags.command == Command::Fold)
    if (Error error = checkFoldedWeights(flags, flags.options.weightsAs))
      return error;
  const std::array<std::pair<bool, StringRef>, 7> mistakes = {{
      {flags.pattern.empty() != flags.type.empty(),
       "layout takes a name or a pattern and then a tensor type, or nothing"},
      {flags.command == Command::Arguments && flags.weights.empty(),
       "arguments needs --weights"},
      {flags.command == Command::Apply &&
           (flags.weights.empty() || flags.weightsOut.empty()),
       "apply needs --weights and --weights-out"},
      {isInline && flags.command == Command::Split,
       "split has no weights to inline; --weights-as takes globals, arguments "
       "or iree here"},
      {!flags.why.empty() && (flags.reports.size() > 1 ||
                              flags.reports[0].second != ReportFormat::Text),
       "--why answers in text only"},
      {!(flags.tolerance >= 0),
       "--tolerance takes a ratio of 0 or more, such as 1e-5"},
      {flags.threads > 1024, "--threads takes a number up to 1024"},
  }};
  for (auto [isMade, message] : mistakes)
    if (isMade)
      return createStringError(message);
  // `convert` knows its files only once it has opened the model.
  return flags.command == Command::Convert ? Error::success()
                                           : checkPaths(flags);
}

std::optional<Flags> cli::parseFlags(int argc, char **argv) {
  // The parser keeps pointers to them.
  static Declarations declarations;
  mlir::registerAsmPrinterCLOptions();
  mlir::registerDefaultTimingManagerCLOptions();
  cl::HideUnrelatedOptions(declarations.files);
  cl::SetVersionPrinter([](raw_ostream &os) {
    os << "prefold " PREFOLD_VERSION " (MLIR " LLVM_VERSION_STRING ")\n";
  });
  if (!cl::ParseCommandLineOptions(argc, argv, kOverview, &errs()))
    return std::nullopt;

  Flags flags;
  Error error = declarations.read(flags);
  if (!error)
    error = checkCombination(flags);
  if (!error)
    return flags;
  WithColor::error(errs(), "prefold") << toString(std::move(error)) << "\n";
  return std::nullopt;
}
