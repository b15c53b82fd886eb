// Holds the manual's tables of reasons against the code.

#include "prefold/interfaces/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace prefold;

TEST(Reasons, TheManualListsEachInOrderWithItsOutcome) {
  auto page = MemoryBuffer::getFile(PREFOLD_POLICY_PAGE);
  ASSERT_TRUE(page);
  StringRef section =
      (*page)->getBuffer().split("\n## Reasons\n").second.split("\n## ").first;
  // The second table is of ops that are kept, and has no column for that.
  Regex row(R"(^\| `([a-z-]+)` \|( `([a-z]+)` \|)?)");
  std::vector<std::string> listed, wanted;
  for (StringRef line : split(section, '\n'))
    if (SmallVector<StringRef> cells; row.match(line, &cells))
      listed.push_back(
          (cells[1] + " " + (cells[3].empty() ? "kept" : cells[3])).str());
  for (unsigned index = 0; index <= static_cast<unsigned>(Reason::Traps);
       ++index) {
    auto reason = static_cast<Reason>(index);
    wanted.push_back(
        (stringify(reason) + " " + stringify(getOutcome(reason))).str());
  }
  EXPECT_EQ(listed, wanted);
}
