#include <gtest/gtest.h>
#include <sys/stat.h>

#include "support/drawn_hand.hpp"
#include "vision_module/installation.hpp"

namespace sg {
namespace {

using Kind = CameraFault::Kind;

// A YUV4MPEG2 video, each frame lasting `tenths` of a second.
std::string video_of(const std::vector<Image>& frames, int tenths) {
    std::string bytes = "YUV4MPEG2 W" + std::to_string(frames[0].width) + " H" +
                        std::to_string(frames[0].height) + " F10:" + std::to_string(tenths) + " C444\n";
    constexpr std::array<std::array<int, 4>, 3> planes{
        {{66, 129, 25, 16}, {-38, -74, 112, 128}, {112, -94, -18, 128}}};
    for (const Image& frame : frames) {
        bytes += "FRAME\n";
        for (const auto& [red, green, blue, offset] : planes)
            for (std::size_t at = 0; at < frame.rgb.size(); at += 3)
                bytes += static_cast<char>(
                    (red * frame.rgb[at] + green * frame.rgb[at + 1] + blue * frame.rgb[at + 2]) / 256 +
                    offset);
    }
    return bytes;
}

bool ffmpeg_is_loaded() {
    std::ifstream maps("/proc/self/maps");
    return std::string(std::istreambuf_iterator<char>(maps), {}).find("libavcodec") != std::string::npos;
}

TEST(Camera, LoadsNothingUntilItIsOpened) {
    const bool loaded_before = ffmpeg_is_loaded();
    const auto camera = make_camera(asset_folder(), "/no/such/camera");
    EXPECT_TRUE(camera->installed());
    EXPECT_FALSE(camera->is_open());
    EXPECT_EQ(ffmpeg_is_loaded(), loaded_before);
    camera->open();
    next_fault(*camera);
    EXPECT_TRUE(ffmpeg_is_loaded());
}

TEST(Camera, ShowsAVideosHandMirroredWithItsJoints) {
    const ScratchFolder folder;
    folder.write("hand: 100%d.y4m", video_of({drawn_hand(posed_hand(open_pose, {160, 360}))}, 1200));
    const auto camera = make_camera(asset_folder(), folder / "hand: 100%d.y4m");
    camera->open();
    Sighting sighting;
    wait_until([&] { return (sighting = next_sighting(*camera)).shape == HandShape::Open; });
    EXPECT_EQ(sighting.preview.width, Sighting::preview_width);
    ASSERT_EQ(sighting.joints.size(), Sighting::hand_joints);
    EXPECT_NEAR(sighting.joints[vision::wrist].x, 0.75, 0.05);
    EXPECT_NEAR(sighting.joints[vision::wrist].y, 0.75, 0.08);
    EXPECT_FALSE(sighting.too_dark);
}

TEST(Camera, AVideoCarriesOnFromWhereItWasClosed) {
    const ScratchFolder folder;
    std::vector<Image> frames(1200, plain_wall(8, 8, 200));
    frames[0] = plain_wall(8, 8, 10);
    folder.write("dawn.y4m", video_of(frames, 1));
    const auto camera = make_camera(asset_folder(), folder / "dawn.y4m");
    camera->open();
    EXPECT_TRUE(next_sighting(*camera).too_dark);
    wait_until([&] { return !next_sighting(*camera).too_dark; });
    camera->close();
    wait_until([&] { return !camera->is_open(); });
    EXPECT_TRUE(camera->take_sightings().empty());
    camera->open();
    EXPECT_FALSE(next_sighting(*camera).too_dark);
}

TEST(Camera, AVideosEndIsToldOnceAndItCanBePlayedAgain) {
    const ScratchFolder folder;
    folder.write("short.y4m", video_of({plain_wall(8, 8), plain_wall(8, 8)}, 1));
    const auto camera = make_camera(asset_folder(), folder / "short.y4m");
    for (int play = 0; play < 2; ++play) {
        camera->open();
        EXPECT_EQ(next_fault(*camera).kind, Kind::VideoEnded);
        EXPECT_FALSE(camera->is_open());
        EXPECT_FALSE(camera->take_fault());
        EXPECT_EQ(next_sighting(*camera).shape, HandShape::Absent);
    }
}

TEST(Camera, ASourceThatIsNotThereIsNamed) {
    const CameraFault fault = fault_on_opening("9999");
    EXPECT_EQ(fault.kind, Kind::NoCamera);
    EXPECT_EQ(fault.subject, "/dev/video9999");
    EXPECT_EQ(fault_on_opening("/dev/null").kind, Kind::NoCamera);
}

TEST(Camera, ASourceIsAPathAndNeverAUrlOrAPlaylist) {
    const ScratchFolder folder;
    folder.write("wall.y4m", video_of({plain_wall(8, 8)}, 1));
    folder.write("list.ffconcat", "ffconcat version 1.0\nfile wall.y4m\n");
    EXPECT_EQ(fault_on_opening("file:" + (folder / "wall.y4m").string()).kind, Kind::NoCamera);
    EXPECT_EQ(fault_on_opening(folder / "list.ffconcat").kind, Kind::Unreadable);
}

TEST(Camera, WhatIsNotAVideoIsUnreadable) {
    const ScratchFolder folder;
    folder.write("notes.mp4", "not a video");
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    for (const char* name : {"notes.mp4", "pipe", "."})
        EXPECT_EQ(fault_on_opening(folder / name).kind, Kind::Unreadable) << name;
}

TEST(Camera, AMissingOrAlteredModelIsNamed) {
    const Installation copy;
    const std::filesystem::path model = copy.assets / "models/landmarks.tflite";
    std::fstream(model).seekp(1'000'000) << "altered";
    const CameraFault fault = fault_on_opening("/dev/null", copy.assets);
    EXPECT_EQ(fault.kind, Kind::ModelAltered);
    EXPECT_EQ(fault.subject, model);
    std::filesystem::remove(model);
    EXPECT_EQ(fault_on_opening("/dev/null", copy.assets).kind, Kind::ModelMissing);
}

TEST(Camera, AMissingOrBrokenModuleIsNotInstalled) {
    const Installation copy;
    std::filesystem::remove(vision::module_file(copy.assets));
    EXPECT_FALSE(make_camera(copy.assets, "")->installed());
    EXPECT_EQ(fault_on_opening("/dev/null", copy.assets).kind, Kind::NotInstalled);
    std::ofstream(vision::module_file(copy.assets)) << "not a library";
    EXPECT_EQ(fault_on_opening("/dev/null", copy.assets).kind, Kind::NotInstalled);
}

}  // namespace
}  // namespace sg
