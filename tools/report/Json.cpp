// Streams a report as JSON. A key that does not apply is left out. The keys are
// a public contract: to remove one or change its meaning takes a new `version`.

#include "prefold/tools/report/Format.h"
#include "prefold/tools/report/Groups.h"
#include "prefold/tools/report/Render.h"

#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::report;

static void writeSite(json::OStream &out, const Site &site) {
  out.attribute("op", toUTF8(site.op));
  out.attribute("location", toUTF8(formatLocation(site)));
  if (site.positions.size() > 1)
    out.attributeArray("other_locations", [&] {
      for (const FileLine &position : drop_begin(site.positions))
        out.value(toUTF8(formatPosition(position)));
    });
  out.attribute("function", toUTF8(site.function));
  if (!site.layer.empty())
    out.attribute("layer", toUTF8(site.layer));
  if (!site.computes.empty())
    out.attribute("computes", toUTF8(site.computes));
}

static void writeSite(json::OStream &out, StringRef key,
                      const std::optional<Site> &site) {
  if (site)
    out.attributeObject(key, [&] { writeSite(out, *site); });
}

static void writeTimes(json::OStream &out, const TimedFunction &function) {
  out.attribute("name", toUTF8(function.name));
  out.attribute("milliseconds_before", function.before);
  out.attribute("milliseconds_after", function.after);
  if (function.assumedExtent != 0)
    out.attribute("assumed_extent", function.assumedExtent);
  out.attributeArray("layers", [&] {
    for (const TimedLayers &layers : function.layers)
      out.object([&] {
        writeSite(out, layers.site);
        out.attribute("shape", toUTF8(layers.shape));
        out.attribute("count", layers.count);
        out.attribute("milliseconds", layers.milliseconds);
      });
  });
}

static void writeSummary(json::OStream &out, const Report &report) {
  for (Outcome outcome : {Outcome::Hoisted, Outcome::Absorbed, Outcome::Kept})
    out.attribute(stringify(outcome), countOps(report, outcome));
  out.attribute("bytes_before", report.bytesBefore);
  out.attribute("bytes_after", report.bytesAfter);
  // Many readers would round UINT64_MAX to a double.
  out.attribute("budget", report.budget == UINT64_MAX
                              ? json::Value(nullptr)
                              : json::Value(report.budget));
  out.attribute("budget_used", report.budgetUsed);
  if (std::string why = explainUnbudgetedGrowth(report); !why.empty())
    out.attribute("budget_note", why);
  if (const std::optional<Assessment> &assessment = report.assessment) {
    out.attribute("cpu", assessment->cpu);
    out.attribute("weight_work_before", assessment->before.weightWork);
    out.attribute("weight_work_after", assessment->after.weightWork);
    out.attribute("milliseconds_before", assessment->before.milliseconds);
    out.attribute("milliseconds_after", assessment->after.milliseconds);
    out.attributeArray("functions", [&] {
      for (const TimedFunction &function : assessment->functions)
        out.object([&] { writeTimes(out, function); });
    });
  }
}

static void write(json::OStream &out, const Report &,
                  const Decision &decision) {
  writeSite(out, decision.site);
  out.attribute("outcome", stringify(getOutcome(decision.reason)));
  out.attribute("reason", stringify(decision.reason));
  out.attribute("detail", toUTF8(decision.detail));
  writeSite(out, "caused_by", decision.causedBy);
  if (decision.via)
    out.attribute("via", *decision.via);
  if (!decision.suggestion.empty())
    out.attribute("suggestion", toUTF8(decision.suggestion));
  out.attribute("type", toUTF8(decision.type));
  out.attribute("bytes", decision.bytes);
  out.attribute("cost", decision.cost);
  if (isByDesign(decision))
    out.attribute("by_design", true);
  out.attribute("operands", json::Array(decision.operands));
  out.attribute("source_ids", json::Array(decision.sources));
}

static void write(json::OStream &out, const Report &report,
                  const StoredTensor &tensor) {
  out.attribute("name", toUTF8(tensor.name));
  out.attribute("type", toUTF8(tensor.type));
  out.attribute("form", toUTF8(tensor.form));
  if (tensor.decision)
    out.attribute("decision", *tensor.decision);

  const Source *largestAlive = nullptr;
  out.attributeArray("sources", [&] {
    for (unsigned id : tensor.sources) {
      const Source &source = report.sources[id];
      out.value(toUTF8(formatSource(source)));
      if (source.keptAliveBy &&
          (!largestAlive || source.bytes > largestAlive->bytes))
        largestAlive = &source;
    }
  });
  out.attribute("source_ids", json::Array(tensor.sources));
  out.attribute("bytes_added", tensor.bytesAdded);
  out.attribute("bytes_freed", tensor.bytesFreed);
  if (largestAlive)
    writeSite(out, "kept_alive_by", largestAlive->keptAliveBy);
}

static void write(json::OStream &out, const Report &, const Source &source) {
  out.attribute("name", toUTF8(source.name));
  writeSite(out, source.site);
  out.attribute("type", toUTF8(source.type));
  out.attribute("bytes", source.bytes);
  writeSite(out, "kept_alive_by", source.keptAliveBy);
}

static void write(json::OStream &out, const Report &, const Rewrite &rewrite) {
  out.attribute("kind", toUTF8(rewrite.kind));
  writeSite(out, rewrite.site);
  out.attribute("made", rewrite.made);
  out.attribute("candidate", rewrite.wasCandidate);
  out.attribute("detail", toUTF8(rewrite.detail));
}

static void write(json::OStream &out, const Report &report,
                  const Advice &advice) {
  out.attribute("flag", advice.flag);
  out.attribute("drop", advice.dropsFlag);
  out.attribute("summary", advice.summary);
  out.attribute("figures", formatFigures(report, advice));
  out.attribute("weight_work_after", advice.inference.weightWork);
  out.attribute("milliseconds_after", advice.inference.milliseconds);
  out.attribute("bytes_after", advice.bytesAfter);
  out.attribute("changes_rounding", advice.changesRounding);
}

template <typename T>
static void writeList(json::OStream &out, const Report &report, StringRef key,
                      const std::vector<T> &items) {
  out.attributeArray(key, [&] {
    for (size_t id = 0; id < items.size(); ++id)
      out.object([&] {
        out.attribute("id", id);
        write(out, report, items[id]);
      });
  });
}

void prefold::renderJson(const Report &report, raw_ostream &os) {
  json::OStream out(os, /*IndentSize=*/2);
  out.object([&] {
    out.attribute("version", 1);
    out.attribute("model", toUTF8(report.model));
    out.attribute("flags", toUTF8(report.flags));
    out.attributeObject("summary", [&] { writeSummary(out, report); });
    if (report.assessment)
      writeList(out, report, "advice", report.assessment->advice);
    writeList(out, report, "decisions", report.decisions);
    writeList(out, report, "tensors", report.tensors);
    writeList(out, report, "sources", report.sources);
    writeList(out, report, "rewrites", report.rewrites);
  });
  os << '\n';
}
