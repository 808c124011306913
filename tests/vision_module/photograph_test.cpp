#include <SDL_image.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/camera/gesture.hpp"
#include "lab/camera/gesture_survey.hpp"
#include "support/drawn_hand.hpp"
#include "vision_module/installation.hpp"

namespace sg {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Photograph : public testing::Test {
protected:
    // As a JPEG or a PNG, by its name. With `clear`, black is transparent.
    std::string save(const std::string& name, Image image, bool clear = false) const {
        std::string file = folder / name;
        std::filesystem::create_directories((folder / name).parent_path());
        SDL_Surface* rgb = SDL_CreateRGBSurfaceWithFormatFrom(image.rgb.data(), image.width, image.height, 24,
                                                              3 * image.width, SDL_PIXELFORMAT_RGB24);
        if (clear) SDL_SetColorKey(rgb, SDL_TRUE, 0);
        SDL_Surface* rgba = SDL_ConvertSurfaceFormat(rgb, SDL_PIXELFORMAT_RGBA32, 0);
        EXPECT_EQ(
            name.ends_with(".png") ? IMG_SavePNG(rgba, file.c_str()) : IMG_SaveJPG(rgb, file.c_str(), 90), 0);
        SDL_FreeSurface(rgba);
        SDL_FreeSurface(rgb);
        return file;
    }

    Image read(const std::string& name) const {
        return vision::load_module(asset_folder()).read_photograph(folder / name);
    }

    ScratchFolder folder;
};

TEST_F(Photograph, IsTurnedAsItsExifTagSays) {
    Image image = plain_wall(64, 32, 0);
    std::fill_n(image.rgb.begin(), 64 * 3 * 16, 255);
    save("top.jpg", image);
    using namespace std::string_literals;
    const std::string turn_clockwise =
        "\xFF\xE1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
    folder.write("right.jpg", folder.read("top.jpg").insert(2, turn_clockwise));
    const Image upright = read("right.jpg");
    ASSERT_EQ(std::pair(upright.width, upright.height), std::pair(32, 64));
    EXPECT_LT(upright.rgb.front(), 20);
    EXPECT_GT(upright.rgb.back(), 235);
}

TEST_F(Photograph, GreyTransparentAndLargeOnesAreRead) {
    folder.write("grey", "P5 2 2 255\nAAAA");
    EXPECT_EQ(read("grey").rgb, plain_wall(2, 2, 'A').rgb);
    save("clear.png", plain_wall(5, 3, 0), true);
    EXPECT_EQ(read("clear.png").rgb, plain_wall(5, 3, 128).rgb);
    save("wide.png", plain_wall(6400, 40));
    EXPECT_EQ(read("wide.png").rgb, plain_wall(1600, 10).rgb);
}

TEST_F(Photograph, ABadFileIsRefusedWithItsNameAndTheCause) {
    folder.write("empty.jpg", "");
    folder.write("text.jpg", "hello");
    folder.write("huge.pgm", "P5 20000 20000 255\nA");
    save("whole.jpg", drawn_hand(posed_hand(open_pose)));
    folder.write("cut.jpg", folder.read("whole.jpg").substr(0, 3000));
    const std::map<std::string, std::string> causes{
        {"absent.jpg", "No such file"}, {"empty.jpg", "is empty"}, {"text.jpg", "not a JPEG"},
        {"huge.pgm", "128 megapixels"}, {"cut.jpg", "damaged"},    {".", "a folder"}};
    for (const auto& cause : causes)
        EXPECT_THAT([&] { read(cause.first); }, ThrowsMessage<vision::Failure>(testing::AllOf(
                                                    HasSubstr(cause.first + ": "), HasSubstr(cause.second))));
}

TEST_F(Photograph, TheGestureCommandNamesEachFileAsGiven) {
    const std::vector<std::string> files{
        save("a.png", drawn_hand(posed_hand(fist_pose))), save("b.jpg", drawn_hand(posed_hand(open_pose))),
        save("c.png", drawn_hand(posed_hand(vee_pose))), save("d.png", plain_wall(1, 1))};
    std::ostringstream out;
    lab::print_gestures(files, true, false, out);
    nlohmann::json expected;
    for (const char* gesture : {"rock", "paper", "scissors", "none"})
        expected.push_back({{"file", files[expected.size()]}, {"gesture", gesture}});
    EXPECT_EQ(nlohmann::json::parse(out.str()), expected);
}

TEST_F(Photograph, TheSurveyCountsRightWrongAndUnanswered) {
    save("paper/open.png", drawn_hand(posed_hand(open_pose)));
    save("rock/mislabelled.png", drawn_hand(posed_hand(open_pose)));
    save("scissors/blank.png", plain_wall(8, 8));
    std::ostringstream out;
    lab::print_gesture_survey({.folder = folder.path(), .copies = {"mirrored"}}, true, out);
    EXPECT_EQ(nlohmann::json::parse(out.str()),
              R"([{"copies": "mirrored", "right": 1, "wrong": 1, "unanswered": 1}])"_json);
    out.str("");
    lab::print_gesture_survey({.folder = folder.path(), .copies = {"plain"}, .by_label = true}, true, out);
    EXPECT_EQ(nlohmann::json::parse(out.str())[0]["by_label"]["rock"],
              R"({"right": 0, "wrong": 1, "unanswered": 0})"_json);
    EXPECT_THAT([&] { lab::print_gesture_survey({.folder = folder / "paper"}, true, out); },
                ThrowsMessage<std::runtime_error>(HasSubstr("no photographs")));
}

}  // namespace
}  // namespace sg
