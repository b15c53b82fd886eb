// The bytes that the writer makes, and the weights that it refuses.

#include "prefold/consteval/safetensors/SafetensorsWriter.h"

#include "TestSupport.h"
#include "prefold/consteval/safetensors/SafetensorsReader.h"

#include "mlir/AsmParser/AsmParser.h"

#include <thread>

using namespace llvm;
using namespace prefold;
using namespace prefold::test;

namespace {

class CheckpointWriterTest : public ScratchTest {
protected:
  static constexpr const char *kOut = "out.safetensors";

  WeightEntry entry(const std::string &name, const std::string &type) {
    return {name, cast<mlir::RankedTensorType>(
                      mlir::parseType("tensor<" + type + ">", &context))};
  }

  SafetensorsWriter makeWriter(StringTable metadata = {}) {
    return {at(kOut), {std::move(metadata)}};
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
};

TEST_F(CheckpointWriterTest, PutsWiderTypesFirstWhateverTheOrder) {
  std::string json =
      R"({"__metadata__":{"format":"pt","k":"v","prefold.recipe":"r"},)" +
      member("c", "F32", "", 0, 4) + "," + member("e", "F16", "0", 4, 4) + "," +
      member("a", "I8", "1", 4, 5) + "," + member("b", "F4", "2", 5, 6) + "}";
  json.resize(alignTo(json.size(), 8), ' ');
  std::vector<WeightEntry> entries = {entry("a", "1xi8"),
                                      entry("b", "2xf4E2M1FN"),
                                      entry("c", "f32"), entry("e", "0xf16")};
  for (int round = 0; round < 2; ++round) {
    SafetensorsWriter writer =
        makeWriter({{"k", "v"}, {"prefold.recipe", "q"}});
    ASSERT_TRUE(succeeds(writer.begin(entries, "r")));
    EXPECT_TRUE(succeeds(writer.write("a", 0, bytesOf("A"))));
    EXPECT_TRUE(succeeds(writer.write("b", 0, bytesOf("\x21"))));
    EXPECT_TRUE(succeeds(writer.write("c", 0, bytesOf("CCCC"))));
    EXPECT_TRUE(succeeds(writer.commit()));
    EXPECT_EQ(get(kOut), makeFile(json, "CCCCA\x21"));
    std::reverse(entries.begin(), entries.end());
  }
}

TEST_F(CheckpointWriterTest, WritesEveryTypeUnderItsName) {
  struct Case {
    std::string type, dtype;
    size_t bytes;
  };
  for (const Case &c : std::vector<Case>{{"i1", "BOOL", 1},
                                         {"i8", "I8", 1},
                                         {"si8", "I8", 1},
                                         {"ui8", "U8", 1},
                                         {"i16", "I16", 2},
                                         {"ui16", "U16", 2},
                                         {"i32", "I32", 4},
                                         {"ui32", "U32", 4},
                                         {"i64", "I64", 8},
                                         {"ui64", "U64", 8},
                                         {"f16", "F16", 2},
                                         {"bf16", "BF16", 2},
                                         {"f32", "F32", 4},
                                         {"f64", "F64", 8},
                                         {"complex<f32>", "C64", 8},
                                         {"f4E2M1FN", "F4", 1},
                                         {"f8E5M2", "F8_E5M2", 1},
                                         {"f8E4M3FN", "F8_E4M3", 1},
                                         {"f8E8M0FNU", "F8_E8M0", 1},
                                         {"f8E4M3FNUZ", "F8_E4M3FNUZ", 1},
                                         {"f8E5M2FNUZ", "F8_E5M2FNUZ", 1}}) {
    SCOPED_TRACE(c.type);
    std::vector<char> data(c.dtype == "F4" ? 3 : 6 * c.bytes, 1);
    SafetensorsWriter writer = makeWriter({{"format", "np"}});
    ASSERT_TRUE(succeeds(writer.begin(entry("w", "3x2x" + c.type), "r")));
    ASSERT_TRUE(succeeds(writer.write("w", 0, data)));
    ASSERT_TRUE(succeeds(writer.commit()));
    EXPECT_NE(get(kOut).find('"' + c.dtype + '"'), std::string::npos);

    auto reader = valueOf(SafetensorsReader::open(at(kOut), {}));
    EXPECT_EQ(reader->getType("w", &context),
              entry("w", "3x2x" + (c.type == "si8" ? "i8" : c.type)).type);
    EXPECT_EQ(valueOf(reader->read("w")).getData().vec(), data);
    EXPECT_EQ(reader->getMetadata().at("format"), "np");
  }
}

TEST_F(CheckpointWriterTest, RefusesWhatTheFormatCannotHold) {
  auto refused = [&](ArrayRef<WeightEntry> entries, const char *cause) {
    return fails(makeWriter().begin(entries, "r"), {kOut, "tensor '", cause});
  };
  EXPECT_TRUE(refused(entry("w", "8xi3"), "no type for i3"));
  EXPECT_TRUE(refused(entry("w", "8xindex"), "no type for index"));
  EXPECT_TRUE(refused(entry("w", "4xf6E3M2FN"), "bit order"));
  EXPECT_TRUE(refused(entry("w", "?xf32"), "not static"));
  EXPECT_TRUE(refused(entry("__metadata__", "f32"), "reserves"));
  EXPECT_TRUE(refused(entry("\xFF", "f32"), "UTF-8"));
  EXPECT_TRUE(refused({entry("w", "f32"), entry("w", "f32")}, "twice"));
  EXPECT_EQ(list(), Names{});
}

TEST_F(CheckpointWriterTest, CommitsOnlyWhenEveryByteHasArrived) {
  SafetensorsWriter writer = makeWriter();
  EXPECT_TRUE(fails(writer.commit(), {"begun"}));
  ASSERT_TRUE(succeeds(writer.begin(entry("w", "4xi8"), "r")));
  EXPECT_TRUE(fails(writer.write("v", 0, bytesOf("x")), {"'v'", "announced"}));
  EXPECT_TRUE(fails(writer.write("w", 3, bytesOf("xx")), {"'w'", "beyond"}));
  EXPECT_TRUE(succeeds(writer.write("w", 2, bytesOf("cd"))));
  EXPECT_TRUE(succeeds(writer.write("w", 2, bytesOf("cd"))));
  EXPECT_TRUE(fails(writer.commit(), {"'w'", "2 of its 4 bytes"}));
  EXPECT_EQ(get(kOut), "(absent)");
  EXPECT_TRUE(succeeds(writer.write("w", 0, bytesOf("ab"))));
  EXPECT_TRUE(succeeds(writer.commit()));
}

TEST_F(CheckpointWriterTest, StartsOverOnASecondBegin) {
  SafetensorsWriter writer = makeWriter();
  ASSERT_TRUE(succeeds(writer.begin(entry("w", "i8"), "r")));
  EXPECT_TRUE(succeeds(writer.write("w", 0, bytesOf("x"))));
  ASSERT_TRUE(succeeds(writer.begin(entry("w", "i8"), "r")));
  EXPECT_TRUE(fails(writer.commit(), {"not written"}));
  ASSERT_TRUE(succeeds(writer.begin({}, "r")));
  EXPECT_TRUE(succeeds(writer.commit()));
  EXPECT_TRUE(
      valueOf(SafetensorsReader::open(at(kOut), {}))->getNames().empty());
}

TEST_F(CheckpointWriterTest, TakesPartsFromSeveralThreads) {
  constexpr size_t kThreads = 4, kSize = 4000;
  std::vector<char> data(kSize);
  for (size_t i = 0; i < kSize; ++i)
    data[i] = i % 251;
  SafetensorsWriter writer = makeWriter();
  ASSERT_TRUE(succeeds(writer.begin(entry("w", "4000xi8"), "r")));
  std::vector<std::thread> threads;
  for (size_t first = 0; first < kThreads; ++first)
    threads.emplace_back([&, first] {
      for (size_t i = first; i < kSize; i += kThreads)
        EXPECT_TRUE(succeeds(writer.write("w", i, data[i])));
    });
  for (std::thread &thread : threads)
    thread.join();
  ASSERT_TRUE(succeeds(writer.commit()));
  auto reader = valueOf(SafetensorsReader::open(at(kOut), {}));
  EXPECT_EQ(valueOf(reader->read("w")).getData().vec(), data);
}

TEST_F(CheckpointWriterTest, LeavesTheOldFileWhenThereIsNoRoom) {
  put(kOut, "old");
  SafetensorsWriter writer = makeWriter();
  auto fill = [&] {
    FileSizeLimit limit(1000);
    Error error = writer.begin(entry("w", "4000xi8"), "r");
    return error ? std::move(error)
                 : writer.write("w", 0, std::vector<char>(4000));
  };
  EXPECT_TRUE(fails(fill(), {"cannot write", kOut}));
  EXPECT_TRUE(fails(writer.commit(), {kOut}));
  EXPECT_EQ(get(kOut), "old");
}

} // namespace
