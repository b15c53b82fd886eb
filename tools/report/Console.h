// Writes lines for a terminal. All text passes through here, so no name from
// the user's program reaches the terminal unescaped.

#ifndef PREFOLD_TOOLS_REPORT_CONSOLE_H
#define PREFOLD_TOOLS_REPORT_CONSOLE_H

#include "prefold/interfaces/Report.h"
#include "prefold/tools/report/Format.h"

#include "llvm/Support/raw_ostream.h"

namespace prefold::report {

class Console {
public:
  using Color = llvm::raw_ostream::Colors;

  explicit Console(llvm::raw_ostream &os) : os(os) {}

  /// Starts a paragraph, after an empty line unless it is the first.
  void separate() {
    if (started)
      os << '\n';
  }

  void heading(const Twine &text) {
    separate();
    line(0, Color::SAVEDCOLOR, text, "");
  }

  void line(unsigned depth, const Twine &text) {
    started = true;
    os.indent(2 * depth) << escapeUnprintable(text.str()) << '\n';
  }

  /// A line that opens with a highlighted label.
  void line(unsigned depth, Color color, const Twine &label,
            const Twine &text) {
    os.indent(2 * depth);
    if (os.has_colors())
      os.changeColor(color, /*Bold=*/true);
    os << escapeUnprintable(label.str());
    if (os.has_colors())
      os.resetColor();
    line(0, text);
  }

  /// The decision's reason in a sentence, and what would change it.
  void advise(unsigned depth, const Decision &decision) {
    if (!decision.detail.empty())
      line(depth, decision.detail);
    if (!decision.suggestion.empty())
      line(depth, Color::CYAN, "try: ", decision.suggestion);
  }

  static Color getColor(Reason reason) {
    if (getOutcome(reason) != Outcome::Kept)
      return Color::GREEN;
    return isRoutine(reason) ? Color::SAVEDCOLOR : Color::YELLOW;
  }

private:
  llvm::raw_ostream &os;
  bool started = false;
};

} // namespace prefold::report

#endif // PREFOLD_TOOLS_REPORT_CONSOLE_H
