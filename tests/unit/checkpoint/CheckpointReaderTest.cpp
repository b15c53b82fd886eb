// Reading checkpoints that are made by hand, without the writer.

#include "prefold/consteval/safetensors/SafetensorsReader.h"

#include "TestSupport.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;
using namespace prefold;
using namespace prefold::test;

namespace {

class CheckpointReaderTest : public ScratchTest {
protected:
  void putTensor(StringRef file, StringRef name, StringRef data,
                 StringRef dtype = "U8", size_t elementsPerByte = 1) {
    std::string shape = std::to_string(data.size() * elementsPerByte);
    put(file, makeFile("{" + member(name, dtype, shape, 0, data.size()) +
                           R"(,"__metadata__":{"from":")" + name.str() + "\"}}",
                       data));
  }

  Expected<std::unique_ptr<SafetensorsReader>>
  open(std::vector<std::string> paths, const CheckpointNaming &naming = {}) {
    for (std::string &path : paths)
      path = at(path);
    return SafetensorsReader::open(paths, naming);
  }

  std::string read(const char *path, StringRef name,
                   const CheckpointNaming &naming = {}) {
    // The blob is used after the reader has gone.
    auto blob = valueOf(valueOf(open({path}, naming))->read(name));
    return {blob.getData().begin(), blob.getData().end()};
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
};

TEST_F(CheckpointReaderTest, ReadsUnalignedDataOfAnySize) {
  for (size_t size : {0, 5, 100'001}) {
    std::string data(size, '\0');
    for (size_t i = 0; i < size; ++i)
      data[i] = i % 251;
    putTensor("f", "w", data);
    EXPECT_EQ(read("f", "w"), data);
  }
}

TEST_F(CheckpointReaderTest, UnmapsATensorWithItsBlob) {
  putTensor("f", "w", std::string(1 << 20, 'x'));
  auto reader = valueOf(open({"f"}));
  mlir::AsmResourceBlob blob = valueOf(reader->read("w"));
  auto address = reinterpret_cast<uintptr_t>(blob.getData().data());
  EXPECT_EQ(address % blob.getDataAlignment(), 0u);
  auto *page = reinterpret_cast<void *>(alignDown(address, getpagesize()));
  EXPECT_EQ(msync(page, 1, MS_ASYNC), 0);
  blob = {};
  EXPECT_EQ(msync(page, 1, MS_ASYNC), -1);
}

TEST_F(CheckpointReaderTest, GivesNarrowElementsAsTheyAreStored) {
  putTensor("f", "w", {"\0\1\2\xFF", 4}, "BOOL");
  EXPECT_EQ(read("f", "w"), std::string("\0\1\2\xFF", 4));
  putTensor("f", "w", "\x21\xF3", "F4", 2);
  EXPECT_EQ(read("f", "w"), "\x21\xF3");
}

TEST_F(CheckpointReaderTest, RefusesSixBitDataButNotItsFile) {
  put("f", makeFile("{" + member("w", "F6_E2M3", "4", 0, 3) + "}", "abc"));
  auto reader = valueOf(open({"f"}));
  EXPECT_TRUE(isa<mlir::Float6E2M3FNType>(
      reader->getType("w", &context).getElementType()));
  EXPECT_TRUE(
      fails(reader->read("w").takeError(), {"/f'", "'w'", "bit order"}));
}

TEST_F(CheckpointReaderTest, SurvivesTruncationAfterOpening) {
  for (size_t size : {1000, 1 << 20}) {
    putTensor("f", "w", std::string(size, 'x'));
    auto reader = valueOf(open({"f"}));
    ASSERT_EQ(truncate(at("f").c_str(), 200), 0);
    EXPECT_TRUE(fails(reader->read("w").takeError(), {"'w'", "truncated"}));
  }
}

TEST_F(CheckpointReaderTest, FollowsTheLinksOfTheHuggingFaceCache) {
  putTensor("blobs/1", "a", "A");
  putTensor("blobs/2", "b", "B");
  put("blobs/3", R"({"weight_map": {"a": "s1", "b": "s2"}})");
  put("main/config.json", "{}");
  const char *index = "main/model.safetensors.index.json";
  ASSERT_FALSE(sys::fs::create_link("../blobs/1", at("main/s1")));
  ASSERT_FALSE(sys::fs::create_link("../blobs/2", at("main/s2")));
  ASSERT_FALSE(sys::fs::create_link("../blobs/3", at(index)));
  EXPECT_EQ(read("main", "a"), "A");
  EXPECT_EQ(read(index, "b"), "B");
  EXPECT_EQ(read("main/model.safetensors", "b"), "B");

  putTensor("blobs/2", "c", "C");
  EXPECT_TRUE(fails(open({"main"}).takeError(), {"'b'", "does not hold it"}));
  ASSERT_FALSE(sys::fs::remove(at("blobs/2")));
  EXPECT_TRUE(fails(open({"main"}).takeError(), {index, "'b'", "s2' is miss"}));
}

TEST_F(CheckpointReaderTest, ChoosesInAFolderOnlyWhenItIsClear) {
  put("d/pytorch_model.bin", "");
  EXPECT_TRUE(fails(open({"d"}).takeError(), {"no safetensors", "pickle"}));
  putTensor("d/m-00001-of-00002.safetensors", "w", "0");
  EXPECT_TRUE(fails(open({"d"}).takeError(), {"index is missing"}));
  putTensor("d/a.safetensors", "w", "1");
  EXPECT_EQ(read("d", "w"), "1");
  putTensor("d/b.safetensors", "w", "2");
  EXPECT_TRUE(fails(open({"d"}).takeError(), {"several", "'b.safetensors'"}));
  putTensor("d/model.safetensors", "w", "3");
  EXPECT_EQ(read("d", "w"), "3");
  EXPECT_TRUE(fails(open({"none"}).takeError(), {"none'", "No such file"}));
}

TEST_F(CheckpointReaderTest, MergesPathsThatShareNoName) {
  putTensor("f", "b", "1");
  putTensor("g", "a", "2");
  putTensor("h", "a", "3");
  auto reader = valueOf(open({"f", "g"}));
  EXPECT_EQ(reader->getNames(), (std::vector<std::string>{"a", "b"}));
  EXPECT_EQ(reader->getMetadata().at("from"), "b");
  EXPECT_EQ(reader->describe("a"), "'" + at("g") + "'");
  EXPECT_TRUE(fails(open({"g", "h"}).takeError(), {"'a'", "/g'", "/h'"}));
}

TEST_F(CheckpointReaderTest, AddsAPrefixBeforeRemovingIt) {
  put("f", makeFile("{" + member("p.p.w", "U8", "", 0, 1) + "," +
                        member("w", "U8", "", 1, 2) + "," +
                        member("v", "U8", "", 2, 3) + "}",
                    "123"));
  EXPECT_EQ(read("f", "p.w", {"p.", ""}), "1");
  EXPECT_EQ(read("f", "p.v", {"p.", ""}), "3");
  EXPECT_EQ(read("f", "v", {"p.", ""}), "3");
  auto reader = valueOf(open({"f"}, {"p.", ""}));
  EXPECT_FALSE(reader->getType("u", &context));
  EXPECT_TRUE(fails(reader->read("u").takeError(), {"'u'", "'p.u'"}));
}

TEST_F(CheckpointReaderTest, PrefersTheMapToThePrefix) {
  putTensor("f", "p.w", "1");
  put("map", R"({"x": "p.w", "w": "gone"})");
  CheckpointNaming naming = {"p.", at("map")};
  EXPECT_EQ(read("f", "x", naming), "1");
  EXPECT_FALSE(valueOf(open({"f"}, naming))->getType("w", &context));
  put("map", "{");
  EXPECT_TRUE(fails(open({"f"}, naming).takeError(), {"/map'", "JSON"}));
}

} // namespace
