// The real game with a generated video in place of a camera.
#include <gmock/gmock.h>

#include "e2e/visit.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

// A second of flat grey.
std::string empty_room_video() {
    std::string video = "YUV4MPEG2 W320 H240 F10:1 Ip A1:1 C420jpeg\n";
    for (int frame = 0; frame < 10; ++frame) video += "FRAME\n" + std::string(320 * 240 * 3 / 2, '\x80');
    return video;
}

TEST(RealCamera, AVideoWithNoHandThrowsNothingAndItsEndLeavesTheKeysWorking) {
    if (!std::filesystem::exists(beside_tests("../lib/second-guess/vision.so")))
        GTEST_SKIP() << "built without the camera";
    const ScratchFolder data;
    data.write("room.y4m", empty_room_video());
    Visit visit(data, {"--mode", "duel", "--opponent", "cycle", "--camera", data / "room.y4m"});
    visit.await("camera=open");
    visit.await("camera=closed");
    EXPECT_EQ(visit.field("saved"), "0");
    EXPECT_THAT(visit.mapped_files(), HasSubstr("XNNPACK"));
    visit.press({control::paper});
    visit.await("saved=1");
    EXPECT_THAT(visit.close_window().err, HasSubstr("The video has ended"));
}

TEST(RealCamera, WithItOffNoVisionLibraryIsLoaded) {
    const ScratchFolder data;
    const Visit visit(data, {"--mode", "duel"});
    EXPECT_THAT(
        visit.mapped_files(),
        testing::AllOf(HasSubstr("libSDL2"), testing::Not(testing::ContainsRegex("XNNPACK|libavcodec"))));
}

}  // namespace
}  // namespace sg
