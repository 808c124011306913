#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "e2e/visit.hpp"

namespace sg {
namespace {

nlohmann::json vault_figures(const ScratchFolder& data) {
    return nlohmann::json::parse(
               Child("second-guess-lab", {"stats", "--json", "--data-dir", data.path()}).finish().out)
        .at("vault");
}

// Plays from what the trace says is open, as a player does from the screen.
class Safecracker {
public:
    Safecracker(Visit& visit, Device device) : visit_(visit), device_(device) {}

    void play(bool halving) {
        visit_.await("attempts=0");
        dialled_ = 0;
        for (int attempt = 1; visit_.field("vault") == "playing"; ++attempt) {
            const std::string open = visit_.field("open");
            const int low = std::stoi(open);
            const int high = std::stoi(open.substr(open.find('-') + 1));
            enter(halving ? (low + high) / 2 : low, low, high);
            visit_.await("attempts=" + std::to_string(attempt));
        }
        visit_.await("scene=vault_result");
    }

private:
    void enter(int number, int low, int high) {
        if (device_ == Device::Keyboard) visit_.type(std::to_string(number));
        while (device_ == Device::Pad && dialled_ != number) {
            const int by = std::abs(number - dialled_) >= 10 ? 10 : 1;
            const bool rising = number > dialled_;
            if (by == 10) visit_.press({rising ? control::up : control::down});
            if (by == 1) visit_.press({rising ? control::right : control::left});
            dialled_ = std::clamp(dialled_ + (rising ? by : -by), low, high);
        }
        visit_.press({control::confirm});
    }

    Visit& visit_;
    Device device_;
    int dialled_ = 0;
};

class RealVault : public testing::TestWithParam<std::tuple<Device, std::string>> {};

TEST_P(RealVault, AGameIsWonAndAnotherLostOnOneDevice) {
    const auto& [device, language] = GetParam();
    const ScratchFolder data;
    Visit visit(data, {"--seed", "1"}, {{"LANGUAGE", language}});
    visit.use(device);
    visit.choose_on_title("vault");
    visit.await("scene=vault_setup");
    visit.press({control::right, control::right, control::confirm});
    visit.await("scene=vault_safes");
    visit.press({control::confirm});
    visit.await("scene=vault");
    Safecracker player(visit, device);
    player.play(true);
    EXPECT_EQ(visit.field("vault"), "won");
    // Moving the focus shows that the press after it is not mashing.
    visit.press({control::down, control::up, control::confirm});
    player.play(false);
    EXPECT_EQ(visit.field("vault"), "lost");
    EXPECT_EQ(visit.close_window().status, 0);
    const nlohmann::json figures = vault_figures(data);
    EXPECT_EQ(figures.at("games"), 2);
    EXPECT_EQ(figures.at("wins"), 1);
}

INSTANTIATE_TEST_SUITE_P(DevicesAndLanguages, RealVault,
                         testing::Combine(testing::Values(Device::Keyboard, Device::Pad),
                                          testing::Values("en", "zh_CN", "zh_TW")));

TEST(RealVaultKill, AGameResumesWhereItWas) {
    const ScratchFolder data;
    Visit first(data, {"--mode", "vault", "--seed", "1"});
    first.type("1");
    first.press({control::confirm});
    first.await("attempts=1");
    first.kill();

    Visit second(data, {"--mode", "vault"});
    EXPECT_EQ(second.field("attempts"), "1");
    EXPECT_EQ(second.field("open"), "2-100");
}

}  // namespace
}  // namespace sg
