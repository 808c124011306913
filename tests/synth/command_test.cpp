#include "synth/command.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

#include "synth/bytes_of.hpp"
#include "synth/ogg.hpp"

namespace sg::synth {
namespace {

class SynthCommand : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directories(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    int run(const std::vector<std::string>& arguments) { return run_command(arguments, "1.2.3", out, err); }

    int run_on(const std::string& text) {
        std::ofstream(source) << text;
        return run({source, folder + "/out"});
    }

    std::string folder = testing::TempDir() + "synth-" + std::to_string(std::random_device{}());
    std::string source = folder + "/source.toml";
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(SynthCommand, EachSoundBecomesAFileOfItsName) {
    EXPECT_EQ(run_on("[instrument.lead]\n[sound.beat]\nmusic = true\ntempo = 150\nplay.lead = 'x'"), 0);
    EXPECT_EQ(decode_ogg(bytes_of(folder + "/out/beat.ogg")).samples.size(), 4410U * 2);
}

TEST_F(SynthCommand, ABadSourceGivesOneLineAndWritesNothing) {
    EXPECT_EQ(run_on("\n[sound.beat]"), 2);
    EXPECT_EQ(err.str(), source + ":2: sound 'beat' plays nothing\n");
    EXPECT_FALSE(std::filesystem::exists(folder + "/out"));
}

TEST_F(SynthCommand, AMissingSourceIsNamed) {
    EXPECT_EQ(run({source, folder}), 2);
    EXPECT_EQ(err.str(), source + ": cannot read the file\n");
}

TEST_F(SynthCommand, VersionNeedsNoOtherArguments) {
    EXPECT_EQ(run({"--version"}), 0);
    EXPECT_EQ(out.str(), "second-guess-synth 1.2.3\n");
}

}  // namespace
}  // namespace sg::synth
