// The two JSON files that people edit: a checkpoint's index and a name map.

#include "TestSupport.h"
#include "prefold/consteval/files/NameMap.h"
#include "prefold/consteval/safetensors/Index.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::test;

static std::string toUtf16(StringRef latin1, bool bigEndian) {
  std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
  for (char c : latin1)
    bytes += bigEndian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

static Expected<ShardIndex> indexWithShard(const std::string &shard) {
  return parseIndex(R"({"weight_map": {"w": ")" + shard + "\"}}");
}

TEST(NameMapTest, ReadsAlikeHoweverItWasSaved) {
  StringTable clean = {{"a/b", "\xC3\xA9"}, {"c", "d"}};
  StringRef latin1 = "{\"a/b\": \"\xE9\",\r\n\"c\": \"d\"}\r\n";
  for (const std::string &bytes : std::vector<std::string>{
           "{\"a/b\":\"\xC3\xA9\",\"c\":\"d\"}",
           "\xEF\xBB\xBF{\"a/b\":\"\xC3\xA9\",\"c\":\"d\"}",
           "\r\n {\r\n\t\"c\"  :  \"d\" ,\r\n\"a\\/b\":\"\\u00e9\"\r\n}\r\n",
           toUtf16(latin1, false), toUtf16(latin1, true)})
    EXPECT_EQ(valueOf(parseNameMap(bytes)), clean);
}

TEST(NameMapTest, RefusesWhatIsNotAMap) {
  auto refused = [](StringRef bytes, const char *cause) {
    return fails(parseNameMap(bytes).takeError(), {cause});
  };
  EXPECT_TRUE(refused(R"(["a", "b"])", "JSON object"));
  EXPECT_TRUE(refused(R"({"a": 1})", "'a' is not a string"));
  EXPECT_TRUE(refused(R"({"a": "b", "a": "c"})", "duplicate key 'a'"));
  EXPECT_TRUE(refused("{\"a\": \"b\",\n}", "at line 2, column 1"));
  EXPECT_TRUE(refused(R"({, "a": "b"})", "column 2: expected a key"));
  EXPECT_TRUE(refused(R"({"a": "b"} {"c": "d", "e": "f"})", "invalid JSON"));
  EXPECT_TRUE(refused(R"({"a": "b",)", "invalid JSON"));
  EXPECT_TRUE(refused("{\"a\": \"b\",\n\"c\": \"d\",\n\"e\" \"f\"}", "line 3"));
  EXPECT_TRUE(refused("{\"\xE9\": \"b\"}", "UTF-8"));
  EXPECT_TRUE(refused("\xFF\xFE{", "UTF-16"));
}

TEST(IndexTest, ReadsWhatPowerShellSaves) {
  std::string bytes = toUtf16("{\r\n  \"metadata\":  {\"total_size\":  4},\r\n"
                              "  \"weight_map\":  {\"w\":  \"s\"}\r\n}\r\n",
                              false);
  EXPECT_EQ(valueOf(parseIndex(bytes)).weightMap, (StringTable{{"w", "s"}}));
}

TEST(IndexTest, CanBeRewrittenWhateverItsMetadata) {
  ShardIndex index = valueOf(
      parseIndex(R"({"metadata": {"total_size": 1e999}, "weight_map": {}})"));
  EXPECT_TRUE(succeeds(parseIndex(renderIndex(index)).takeError()));
}

TEST(IndexTest, KeepsShardsWithinItsFolder) {
  for (const char *shard : {"../s", "a/../../s", "..", "/s", "C:/s", "./C:/s",
                            "..\\\\s", "\\u002e./s"})
    EXPECT_TRUE(fails(indexWithShard(shard).takeError(), {"'w'", "outside"}))
        << shard;
  for (const char *shard : {"", ".", "a\\u0000b"})
    EXPECT_TRUE(fails(indexWithShard(shard).takeError(), {"not a file name"}));
  EXPECT_EQ(valueOf(indexWithShard("./a//s")).weightMap["w"], "a/s");
  EXPECT_EQ(valueOf(indexWithShard("..s..")).weightMap["w"], "..s..");
}

TEST(IndexTest, RefusesWhatIsNotAnIndex) {
  auto refused = [](StringRef bytes, const char *cause) {
    return fails(parseIndex(bytes).takeError(), {cause});
  };
  EXPECT_TRUE(refused(R"({"hidden_size": 8})", "no 'weight_map'"));
  EXPECT_TRUE(refused(R"({"weight_map": []})", "not an object"));
  EXPECT_TRUE(refused(R"({"weight_map": {"w": 1}})", "not a string"));
  EXPECT_TRUE(refused(R"({"weight_map": {"w": "a", "w": "b"}})", "duplicate"));
  EXPECT_TRUE(refused("version https://git-lfs.github.com/spec/v1", "LFS"));
}
