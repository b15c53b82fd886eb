// Headers that the format allows, and the message for each that it does not.

#include "prefold/consteval/safetensors/Header.h"

#include "TestSupport.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::test;

static Error check(StringRef file) {
  return parseHeader(file, file.size()).takeError();
}

static Error check(const std::string &members, size_t dataSize) {
  return check(makeFile("{" + members + "}", std::string(dataSize, 'x')));
}

TEST(HeaderTest, SortsScalarsAndEmptyTensorsByTheirData) {
  std::string file = makeFile("{" + member("b", "F32", "", 1, 5) + "," +
                                  member("e", "I8", "3,0", 1, 1) +
                                  R"(,"__metadata__":{"k":"{[,\""},)" +
                                  member("a", "U8", "1", 0, 1) + "}  ",
                              "12345");
  Header header = valueOf(parseHeader(file, file.size()));
  ASSERT_EQ(header.tensors.size(), 3u);
  EXPECT_EQ(header.tensors[0].name, "a");
  EXPECT_EQ(header.tensors[1].name, "e");
  EXPECT_TRUE(header.tensors[2].shape.empty());
  EXPECT_EQ(header.dataStart, file.size() - 5);
  EXPECT_EQ(header.metadata, (StringTable{{"k", "{[,\""}}));
  EXPECT_TRUE(succeeds(check("", 0)));
  EXPECT_TRUE(succeeds(check(R"("__metadata__":null)", 0)));
}

TEST(HeaderTest, NamesForeignFormats) {
  EXPECT_TRUE(fails(check(""), {"empty"}));
  EXPECT_TRUE(fails(check("version https://git-lfs.github.com/spec/v1\n"),
                    {"Git LFS"}));
  EXPECT_TRUE(fails(check({"PK\3\4\0\0\0\0\0\0", 10}), {"zip", "pickle"}));
  EXPECT_TRUE(fails(check("\x80\x02\x8a\x0a"), {"pickle"}));
  EXPECT_TRUE(fails(check({"GGUF\3\0\0\0\0\0", 10}), {"GGUF"}));
  EXPECT_TRUE(fails(check("<!DOCTYPE html>"), {"HTML"}));
  EXPECT_TRUE(fails(check(R"({"weight_map": {}})"), {".json"}));
}

TEST(HeaderTest, AcceptsALengthThatLooksLikeAPickle) {
  EXPECT_TRUE(succeeds(check(makeFile("{}" + std::string(0x280 - 2, ' ')))));
}

TEST(HeaderTest, RefusesEveryTruncation) {
  std::string file =
      makeFile("{" + member("w", "I16", "2", 0, 4) + "}", "1234");
  for (size_t size = 1; size < file.size(); ++size)
    EXPECT_TRUE(fails(check(file.substr(0, size)), {"truncated"})) << size;
  EXPECT_TRUE(succeeds(check(file)));
}

TEST(HeaderTest, HoldsToTheLengthLimit) {
  std::string file = makeFile("{}");
  support::endian::write64le(file.data(), kMaxHeaderJsonBytes);
  EXPECT_TRUE(fails(check(file), {"truncated"}));
  support::endian::write64le(file.data(), kMaxHeaderJsonBytes + 1);
  EXPECT_TRUE(fails(check(file), {"limit of 100000000"}));
}

TEST(HeaderTest, RefusesDataThatIsNotCoveredExactly) {
  std::string a = member("a", "U8", "4", 0, 4) + ",";
  EXPECT_TRUE(succeeds(check(a + member("b", "U8", "4", 4, 8), 8)));
  EXPECT_TRUE(fails(check(a + member("b", "U8", "4", 3, 7), 7),
                    {"'b'", "overlaps", "'a'"}));
  EXPECT_TRUE(
      fails(check(a + member("b", "U8", "4", 5, 9), 9), {"'b'", "hole of 1"}));
  EXPECT_TRUE(
      fails(check(a + member("b", "U8", "4", 4, 8), 10), {"last 2 bytes"}));
}

TEST(HeaderTest, RefusesBadEntries) {
  auto refused = [](const std::string &entry, const char *cause) {
    return fails(check(entry, 4), {"tensor 'w'", cause});
  };
  EXPECT_TRUE(refused(member("w", "I4", "8", 0, 4), "unknown dtype 'I4'"));
  EXPECT_TRUE(refused(member("w", "F32", "2", 0, 4), "take 8 bytes"));
  EXPECT_TRUE(refused(member("w", "F32", "1", 4, 0), "start and then an end"));
  EXPECT_TRUE(refused(member("w", "F32", "-1", 0, 4), "not a count"));
  EXPECT_TRUE(refused(member("w", "F32", "1.0", 0, 4), "not a count"));
  EXPECT_TRUE(refused(member("w", "F32", "1", 0, UINT64_MAX), "overflows"));
  EXPECT_TRUE(
      refused(member("w", "F32", "4611686018427387905", 0, 4), "overflows"));
  EXPECT_TRUE(refused(member("w", "F4", "7", 0, 4), "whole number of bytes"));
  EXPECT_TRUE(refused(R"("w":{"dtype":"U8"})", "'shape' is missing"));
  EXPECT_TRUE(refused(R"("w":[])", "not an object"));
  EXPECT_TRUE(fails(check(R"("__metadata__":{"n":1})", 0), {"'n'", "string"}));
}

TEST(HeaderTest, RefusesDuplicateKeysHoweverSpelled) {
  EXPECT_TRUE(fails(check(member("w", "U8", "0", 0, 0) + "," +
                              member("\\u0077", "U8", "0", 0, 0),
                          0),
                    {"duplicate key 'w'"}));
  EXPECT_TRUE(fails(check(R"("w":{"dtype":"U8","dtype" :"I8"})", 0),
                    {"duplicate key 'dtype'"}));
}

TEST(HeaderTest, RefusesHostileJson) {
  EXPECT_TRUE(
      fails(check("\"w\":" + std::string(1 << 20, '['), 0), {"nested"}));
  std::string objects = "\"w\":[{}";
  for (int i = 0; i < 20000; ++i)
    objects += ",{}";
  EXPECT_TRUE(fails(check(objects + "]", 0), {"10000 objects"}));
  EXPECT_TRUE(fails(check(member("\xFF", "U8", "0", 0, 0), 0), {"UTF-8"}));
  EXPECT_TRUE(fails(check(R"("\u001b[2J":1)", 0), {"'\\x1B[2J'"}));
}

TEST(HeaderTest, AcceptsManyTensors) {
  std::string members = member("w", "U8", "0", 0, 0);
  for (int i = 0; i < 20000; ++i)
    members += "," + member(std::to_string(i), "U8", "", i, i + 1);
  EXPECT_TRUE(succeeds(check(members, 20000)));
}
