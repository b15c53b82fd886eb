// Tests the formats that other programs read: JSON, DOT and HTML.

#include "prefold/tools/report/Render.h"

#include "gtest/gtest.h"

#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace prefold;

/// A tied weight whose transpose is stored, with `text` in every free string.
static Report makeReport(const std::string &text) {
  Site site = {text, text, {{text, 3, 4}}};
  Report report;
  report.sources = {{site, text, text, 16, site}};
  report.decisions = {
      {site, Reason::Forced, text, "", {}, {}, text, 16, 32, {}, {0}},
      {{}, Reason::RuntimeInput, text, text, site, 0, text, 8, 9, {0}, {}}};
  report.tensors = {{text, text, "weight", 0, {0}, 16, 0}};
  report.rewrites = {{site, "lift", true, text}};
  report.bytesBefore = 16;
  report.bytesAfter = 32;
  report.budget = UINT64_MAX;
  return report;
}

static std::string render(void (*viewer)(const Report &, raw_ostream &),
                          const Report &report) {
  std::string text;
  raw_string_ostream os(text);
  viewer(report, os);
  return text;
}

static json::Value parse(StringRef text) {
  Expected<json::Value> value = json::parse(text);
  if (value)
    return std::move(*value);
  ADD_FAILURE() << toString(value.takeError());
  return nullptr;
}

TEST(JsonTest, KeepsItsContract) {
  EXPECT_EQ(parse(render(renderJson, makeReport("x"))), parse(R"({
    "version": 1, "model": "", "flags": "",
    "summary": {"hoisted": 1, "absorbed": 0, "kept": 1, "bytes_before": 16,
                "bytes_after": 32, "budget": null, "budget_used": 0,
                "budget_note": "16 B of growth is outside the budget, since a flag or prefold.fold asked for it."},
    "decisions": [
      {"id": 0, "op": "x", "location": "x:3:4", "function": "x",
       "outcome": "hoisted", "reason": "forced", "detail": "x", "type": "x",
       "bytes": 16, "cost": 32, "operands": [], "source_ids": [0]},
      {"id": 1, "op": "", "location": "unknown", "function": "",
       "outcome": "kept", "reason": "runtime-input", "detail": "x",
       "caused_by": {"op": "x", "location": "x:3:4", "function": "x"},
       "via": 0, "suggestion": "x", "type": "x", "bytes": 8, "cost": 9,
       "operands": [0], "source_ids": []}],
    "tensors": [
      {"id": 0, "name": "x", "type": "x", "form": "weight", "decision": 0,
       "sources": ["x"], "source_ids": [0], "bytes_added": 16, "bytes_freed": 0,
       "kept_alive_by": {"op": "x", "location": "x:3:4", "function": "x"}}],
    "sources": [
      {"id": 0, "name": "x", "op": "x", "location": "x:3:4", "function": "x",
       "type": "x", "bytes": 16,
       "kept_alive_by": {"op": "x", "location": "x:3:4", "function": "x"}}],
    "rewrites": [
      {"id": 0, "kind": "lift", "op": "x", "location": "x:3:4", "function": "x",
       "made": true, "candidate": true, "detail": "x"}]
  })"));
}

TEST(JsonTest, DescribesALiteral) {
  Report report = makeReport("x");
  report.sources[0].name.clear();
  EXPECT_TRUE(
      StringRef(render(renderJson, report)).contains("\"literal x at x:3:4\""));
}

TEST(JsonTest, ReplacesInvalidUtf8) {
  EXPECT_EQ(parse(render(renderJson, makeReport("\"\n\xff"))),
            parse(render(renderJson, makeReport("\"\n\xef\xbf\xbd"))));
}

TEST(DotTest, LeadsFromSourcesThroughOpsToTensors) {
  std::string dot = render(renderDot, makeReport("x"));
  for (StringRef edge : {"s0 -> d0;", "d0 -> d1 [style=dashed];", "d0 -> t0;"})
    EXPECT_TRUE(StringRef(dot).contains(edge)) << dot;
}

TEST(DotTest, NamesStayText) {
  std::string dot = render(renderDot, makeReport("\"];\n\\N&lt;\xff"));
  EXPECT_TRUE(StringRef(dot).contains(R"(label="\"];\\x0A\\N&amp;lt;\\xFF\n)"))
      << dot;
  EXPECT_LT(render(renderDot, makeReport(std::string(1 << 20, 'w'))).size(),
            16384u);
}

TEST(HtmlTest, HoldsTheJsonReport) {
  Report report = makeReport("</script><!-- /* viewer.js */");
  std::string html = render(renderHtml, report);
  StringRef data = StringRef(html).split("application/json\">").second;
  EXPECT_EQ(parse(data.split("</script>").first),
            parse(render(renderJson, report)));
}

TEST(HtmlTest, NamesAddNoMarkup) {
  std::string plain = render(renderHtml, makeReport("x"));
  std::string hostile = render(renderHtml, makeReport("</script><img src=x>"));
  EXPECT_EQ(StringRef(hostile).count('<'), StringRef(plain).count('<'));
}
