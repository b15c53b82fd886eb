// Writes a report as a Graphviz graph: sources flow through ops, coloured by
// outcome, into stored tensors. A reason is inherited along dashed edges.

#include "prefold/tools/report/Format.h"
#include "prefold/tools/report/Render.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::report;

/// A quoted string of the lines that are not empty. `DOT::EscapeString` will
/// not do: it lets `\l` and entities through, and is meant for record shapes.
static std::string quote(ArrayRef<std::string> lines) {
  // Graphviz rejects a string of 16 KiB, and escapes make one longer.
  constexpr size_t maxLine = 600;
  std::string result = "\"";
  ListSeparator newline("\\n");
  for (StringRef line : lines) {
    if (line.empty())
      continue;
    result += StringRef(newline);
    for (char c : escapeUnprintable(line.take_front(maxLine))) {
      if (c == '"' || c == '\\')
        result += '\\';
      result += c;
      if (c == '&')
        result += "amp;";
    }
    if (line.size() > maxLine)
      result += "...";
  }
  return result + '"';
}

static StringRef getFill(Reason reason) {
  if (isRoutine(reason))
    return "#e6e8ec";
  switch (getOutcome(reason)) {
  case Outcome::Hoisted:
    return "#8fdcc0";
  case Outcome::Absorbed:
    return "#d3e5fb";
  case Outcome::Kept:
    return "#ffd199";
  }
  llvm_unreachable("unknown outcome");
}

void prefold::renderDot(const Report &report, raw_ostream &os) {
  os << "digraph prefold {\n"
        "  node [shape=box, style=\"filled,rounded\", fillcolor=white, "
        "fontname=Helvetica, fontsize=10];\n"
        "  edge [color=\"#6b7280\"];\n";

  for (auto [id, source] : enumerate(report.sources))
    os << formatv(
        "  s{0} [shape=cylinder, label={1}, tooltip={2}];\n", id,
        quote({formatSource(source), formatBytes(source.bytes),
               source.keptAliveBy ? "kept alive by " + source.keptAliveBy->op
                                  : "freed"}),
        quote({source.type, formatSite(source.site)}));

  for (auto [id, op] : enumerate(report.decisions)) {
    os << formatv("  d{0} [fillcolor=\"{1}\", label={2}, tooltip={3}];\n", id,
                  getFill(op.reason),
                  quote({op.site.op, op.type,
                         formatv("{0}: {1}", stringify(getOutcome(op.reason)),
                                 stringify(op.reason))}),
                  quote({formatSite(op.site), op.detail, op.suggestion}));
    for (unsigned source : op.sources)
      os << formatv("  s{0} -> d{1};\n", source, id);
    for (unsigned operand : op.operands)
      os << formatv("  d{0} -> d{1}{2};\n", operand, id,
                    op.via == operand ? " [style=dashed]" : "");
    if (op.via && !is_contained(op.operands, *op.via))
      os << formatv("  d{0} -> d{1} [style=dashed, constraint=false];\n",
                    *op.via, id);
  }

  for (auto [id, tensor] : enumerate(report.tensors)) {
    os << formatv(
        "  t{0} [shape=note, label={1}];\n", id,
        quote({tensor.name, tensor.type,
               tensor.form + ", " +
                   formatChange(tensor.bytesFreed, tensor.bytesAdded)}));
    if (tensor.decision)
      os << formatv("  d{0} -> t{1};\n", *tensor.decision, id);
    else
      for (unsigned source : tensor.sources)
        os << formatv("  s{0} -> t{1};\n", source, id);
  }
  os << "}\n";
}
