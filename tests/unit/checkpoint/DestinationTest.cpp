// The files that the writer leaves, above all where a checkpoint was before.

#include "TestSupport.h"
#include "prefold/consteval/safetensors/SafetensorsReader.h"
#include "prefold/consteval/safetensors/SafetensorsWriter.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::test;

namespace {

constexpr const char *kIndex = "model.safetensors.index.json";
constexpr const char *kFirst = "model-00001-of-00002.safetensors";
constexpr const char *kSecond = "model-00002-of-00002.safetensors";

class DestinationTest : public ScratchTest {
protected:
  /// Writes the one-byte weights w8, w9, w10 and so on.
  Error stage(SafetensorsWriter &writer, StringRef values) {
    auto type =
        mlir::RankedTensorType::get({}, mlir::IntegerType::get(&context, 8));
    std::vector<WeightEntry> entries;
    for (size_t i = 0; i < values.size(); ++i)
      entries.push_back({"w" + std::to_string(8 + i), type});
    if (Error error = writer.begin(entries, "r"))
      return error;
    for (size_t i = 0; i < values.size(); ++i)
      if (Error error = writer.write(entries[i].name, 0, values.data()[i]))
        return error;
    return Error::success();
  }

  Error save(StringRef path, StringRef values, uint64_t maxShardBytes) {
    SafetensorsWriter writer(at(path), {{}, maxShardBytes});
    Error error = stage(writer, values);
    return error ? std::move(error) : writer.commit();
  }

  std::string load(StringRef path) {
    auto reader = valueOf(SafetensorsReader::open(at(path), {}));
    std::string values;
    for (size_t i = 0; i < reader->getNames().size(); ++i)
      values += valueOf(reader->read("w" + std::to_string(8 + i))).getData()[0];
    return values;
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
};

TEST_F(DestinationTest, ShardsAsHuggingFaceDoes) {
  ASSERT_FALSE(sys::fs::create_directories(at("new/v1.5")));
  ASSERT_TRUE(succeeds(save("new/v1.5", "abc", 2)));
  EXPECT_EQ(list("new/v1.5"), (Names{kIndex, kFirst, kSecond}));
  ShardIndex index = valueOf(readIndex(at("new/v1.5/") + kIndex));
  EXPECT_EQ(index.weightMap,
            (StringTable{{"w8", kFirst}, {"w9", kFirst}, {"w10", kSecond}}));
  EXPECT_EQ(index.totalSize, 3u);
  EXPECT_EQ(load("new/v1.5"), "abc");
}

TEST_F(DestinationTest, GivesAnOversizedTensorItsOwnShard) {
  ASSERT_TRUE(succeeds(save("model.safetensors", "ab", 0)));
  EXPECT_EQ(list(), (Names{kIndex, kFirst, kSecond}));
  EXPECT_EQ(load("model.safetensors"), "ab");
}

TEST_F(DestinationTest, WritesANamedIndexEvenForOneShard) {
  put("a.safetensors", "unrelated");
  ASSERT_TRUE(succeeds(save("a.json", "abc", UINT64_MAX)));
  EXPECT_EQ(list(),
            (Names{"a.json", "a-00001-of-00001.safetensors", "a.safetensors"}));
  EXPECT_EQ(load("a.json"), "abc");
}

TEST_F(DestinationTest, LeavesNothingWithoutACommit) {
  {
    SafetensorsWriter writer(at(""), {{}, 1});
    ASSERT_TRUE(succeeds(stage(writer, "abc")));
  }
  EXPECT_EQ(list(), Names{});
}

TEST_F(DestinationTest, RemovesWhatItSupersedes) {
  ASSERT_TRUE(succeeds(save("", "one", 3)));
  ASSERT_TRUE(succeeds(save("", "two", 1)));
  EXPECT_EQ(load(""), "two");
  for (const char *values : {"six", "ten"}) {
    ASSERT_TRUE(succeeds(save(kIndex, values, 2)));
    EXPECT_EQ(list(), (Names{kIndex, kFirst, kSecond}));
    EXPECT_EQ(load(""), values);
  }
  ASSERT_TRUE(succeeds(save("", "end", 3)));
  EXPECT_EQ(list(), Names{"model.safetensors"});
}

TEST_F(DestinationTest, SparesTheFilesOfOtherCheckpoints) {
  put(kIndex, R"({"weight_map": {"w": "base.safetensors"}})");
  put("base.safetensors", "shared");
  ASSERT_TRUE(succeeds(save("", "abc", 2)));
  EXPECT_EQ(get("base.safetensors"), "shared");
  EXPECT_TRUE(fails(save("model.json", "xyz", 2), {"is a shard of", kIndex}));
  EXPECT_TRUE(fails(save("base.safetensors/x", "xyz", 2), {"cannot"}));
  put("plain", "");
  EXPECT_TRUE(fails(save("plain", "xyz", 2), {"cannot write shards"}));
  EXPECT_EQ(load(""), "abc");
}

TEST_F(DestinationTest, AnOpenReaderKeepsTheOldCheckpoint) {
  ASSERT_TRUE(succeeds(save("", "old", 2)));
  auto reader = valueOf(SafetensorsReader::open(at(""), {}));
  ASSERT_TRUE(succeeds(save("", "new", 2)));
  EXPECT_EQ(valueOf(reader->read("w10")).getData()[0], 'd');
}

TEST_F(DestinationTest, AnInterruptedCommitLeavesTheOldCheckpoint) {
  ASSERT_TRUE(succeeds(save("", "old", 2)));
  // The second shard is uncommittable, so publishing stops after the first.
  auto destination = valueOf(Destination::create(at(""), 2));
  std::vector<AtomicFile> shards;
  for (size_t i = 0; i < 2; ++i)
    shards.push_back(valueOf(AtomicFile::create(destination.getPath(i))));
  {
    AtomicFile discarded = std::move(shards[1]);
  }
  EXPECT_TRUE(fails(destination.publish(shards, {}, false), {"cannot write"}));
  EXPECT_EQ(get(kFirst), "");
  EXPECT_EQ(load(""), "old");

  ASSERT_TRUE(succeeds(save("", "new", 2)));
  EXPECT_EQ(load(""), "new");
  EXPECT_EQ(list(), (Names{kIndex, kFirst, kSecond}));
}

} // namespace
