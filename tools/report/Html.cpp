// Assembles the page: the viewer's markup, with its style, its script and the
// JSON report in place of three comments. The build wraps each of the viewer's
// files in a string literal.

#include "prefold/tools/report/Render.h"

#include <cassert>

using namespace llvm;
using namespace prefold;

static constexpr char markup[] =
#include "viewer.html.inc"
    ;
static constexpr char style[] =
#include "viewer.css.inc"
    ;
static constexpr char script[] =
#include "viewer.js.inc"
    ;

/// Without a `<`, no name can end the script element or open a comment in it.
/// JSON has that character only in strings, where the escape means the same.
static void writeData(const Report &report, raw_ostream &os) {
  std::string json;
  raw_string_ostream stream(json);
  renderJson(report, stream);
  for (char c : json) {
    if (c == '<')
      os << "\\u003c";
    else
      os << c;
  }
}

void prefold::renderHtml(const Report &report, raw_ostream &os) {
  StringRef rest = StringRef(markup).ltrim();
  auto copyUpTo = [&](StringRef marker) {
    assert(rest.contains(marker) && "viewer.html lacks a marker");
    auto [before, after] = rest.split(marker);
    os << before;
    rest = after;
  };
  copyUpTo("/* viewer.css */");
  os << style;
  copyUpTo("/* report.json */");
  writeData(report, os);
  copyUpTo("/* viewer.js */");
  os << script << rest;
}
