// What is at a path before, during and after writing to it.

#include "prefold/consteval/files/AtomicFile.h"

#include "TestSupport.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace prefold;
using namespace prefold::test;

namespace {

using Link = AtomicFile::Link;

class AtomicFileTest : public ScratchTest {
protected:
  /// Writes "new!", second half first.
  AtomicFile stage(StringRef name, Link link = Link::Replace) {
    AtomicFile file = valueOf(AtomicFile::create(at(name), link));
    EXPECT_TRUE(succeeds(file.writeAt(2, bytesOf("w!"))));
    EXPECT_TRUE(succeeds(file.writeAt(0, bytesOf("ne"))));
    return file;
  }
};

TEST_F(AtomicFileTest, AppearsOnlyOnCommit) {
  AtomicFile file = stage("out");
  EXPECT_TRUE(succeeds(file.reserve(1 << 16)));
  EXPECT_EQ(get("out"), "(absent)");
  EXPECT_TRUE(succeeds(file.commit()));
  EXPECT_EQ(get("out"), "new!");
  EXPECT_EQ(list(), Names{"out"});
  EXPECT_TRUE(fails(file.commit(), {"cannot write"}));
}

TEST_F(AtomicFileTest, IsDiscardedWhenDestroyedOrAssigned) {
  put("out", "old");
  stage("out");
  AtomicFile file = stage("out");
  file = stage("other");
  EXPECT_TRUE(succeeds(file.commit()));
  EXPECT_EQ(get("out"), "old");
  EXPECT_EQ(list(), (Names{"other", "out"}));
}

TEST_F(AtomicFileTest, KillLeavesTheOldFile) {
  put("out", "old");
  EXPECT_EXIT((stage("out"), raise(SIGKILL)), testing::KilledBySignal(SIGKILL),
              "");
  EXPECT_EQ(get("out"), "old");
}

TEST_F(AtomicFileTest, KeepsModeAndSparesMappings) {
  std::string old(1 << 16, 'o');
  put("out", old);
  ASSERT_EQ(chmod(at("out").c_str(), 0640), 0);
  auto mapped = MemoryBuffer::getFile(at("out"), false, false);
  ASSERT_EQ((*mapped)->getBufferKind(), MemoryBuffer::MemoryBuffer_MMap);
  EXPECT_TRUE(succeeds(stage("out").commit()));
  EXPECT_EQ(get("out"), "new!");
  EXPECT_EQ((*mapped)->getBuffer(), old);
  EXPECT_EQ(*sys::fs::getPermissions(at("out")), 0640);
  EXPECT_EQ(list(), Names{"out"});
}

TEST_F(AtomicFileTest, FollowsLinksOnRequest) {
  put("real/old", "old");
  ASSERT_FALSE(sys::fs::create_link("real/old", at("middle")));
  ASSERT_FALSE(sys::fs::create_link("middle", at("out")));
  ASSERT_FALSE(sys::fs::create_link("real/absent", at("dangling")));
  EXPECT_TRUE(succeeds(stage("out", Link::Follow).commit(/*isDurable=*/true)));
  EXPECT_TRUE(succeeds(stage("dangling", Link::Follow).commit()));
  EXPECT_EQ(get("real/old"), "new!");
  EXPECT_EQ(get("real/absent"), "new!");
  EXPECT_TRUE(sys::fs::is_symlink_file(at("out")));
}

TEST_F(AtomicFileTest, RefusesALoopOfLinks) {
  ASSERT_FALSE(sys::fs::create_link("loop", at("loop")));
  EXPECT_TRUE(fails(AtomicFile::create(at("loop"), Link::Follow).takeError(),
                    {"symbolic links"}));
}

TEST_F(AtomicFileTest, ReplacesALink) {
  put("target", "old");
  ASSERT_FALSE(sys::fs::create_link("target", at("out")));
  EXPECT_TRUE(succeeds(stage("out").commit()));
  EXPECT_EQ(get("out"), "new!");
  EXPECT_EQ(get("target"), "old");
}

TEST_F(AtomicFileTest, WritesThroughALinkToADescriptor) {
  put("log", "old,");
  int log = open(at("log").c_str(), O_WRONLY);
  ASSERT_FALSE(sys::fs::create_link("/dev/fd/" + Twine(log), at("stdout")));
  EXPECT_TRUE(succeeds(stage("stdout").commit()));
  EXPECT_EQ(get("log"), "old,new!");
  EXPECT_TRUE(sys::fs::is_symlink_file(at("stdout")));
  close(log);
}

TEST_F(AtomicFileTest, SendsToAPipeInOrder) {
  ASSERT_EQ(mkfifo(at("pipe").c_str(), 0600), 0);
  int reader = open(at("pipe").c_str(), O_RDONLY | O_NONBLOCK);
  EXPECT_TRUE(succeeds(stage("pipe").commit()));
  char received[8] = {};
  EXPECT_EQ(read(reader, received, sizeof(received)), 4);
  EXPECT_STREQ(received, "new!");
  EXPECT_EQ(sys::fs::get_file_type(at("pipe")), sys::fs::file_type::fifo_file);
  close(reader);
}

TEST_F(AtomicFileTest, WritesADeviceInPlace) {
  // Through a link, so that a bug would replace the link and not the device.
  ASSERT_FALSE(sys::fs::create_link("/dev/null", at("null")));
  EXPECT_TRUE(succeeds(stage("null").commit()));
  EXPECT_TRUE(sys::fs::is_symlink_file(at("null")));
}

TEST_F(AtomicFileTest, NamesThePathAndTheCause) {
  EXPECT_TRUE(fails(AtomicFile::create(at("no/out")).takeError(),
                    {"no/out", "No such file"}));
  EXPECT_TRUE(fails(AtomicFile::create(at("")).takeError(), {"directory"}));
  AtomicFile file = stage("out");
  Error error = (FileSizeLimit(8), file.writeAt(4, bytesOf("too much")));
  EXPECT_TRUE(fails(std::move(error), {"cannot write", "out", "too large"}));
}

} // namespace
