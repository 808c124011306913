#include <gtest/gtest.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "e2e/visit.hpp"

namespace sg {
namespace {

std::string sha256sum_of(const std::string& message) {
    const ScratchFolder folder;
    folder.write("message", message);
    const std::string command = "cd '" + folder.path().string() + "' && sha256sum message > sum";
    EXPECT_EQ(std::system(command.c_str()), 0);
    return folder.read("sum").substr(0, 64);
}

TEST(RealFairness, EverySavedHashChecksOutWithSha256sum) {
    const ScratchFolder data;
    Visit visit(data, {});
    visit.choose_on_title("oracle");
    visit.await("scene=duel");
    visit.press({control::rock, control::paper, control::overlay, control::down, control::right,
                 control::down, control::confirm});  // the last two give up the crown
    visit.await("opponent=copycat");
    visit.press({control::overlay, control::scissors});
    visit.await("saved=3");
    visit.close_window();

    const auto rounds = nlohmann::json::parse(
        Child("second-guess-lab", {"history", "--json", "--data-dir", data.path()}).finish().out);
    ASSERT_EQ(rounds.size(), 3U);
    EXPECT_EQ(rounds[2]["opponent"], "oracle");
    for (const auto& round : rounds)
        EXPECT_EQ(round["hash"],
                  sha256sum_of(round["salt"].get<std::string>() + ":" + round["machine"].get<std::string>()));
}

}  // namespace
}  // namespace sg
