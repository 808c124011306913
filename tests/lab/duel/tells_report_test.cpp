#include "lab/duel/tells_report.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "support/scratch_folder.hpp"

namespace sg::lab {
namespace {

TEST(TellsReport, GivesEachGameItsNameItsFirstNamedRoundAndItsHabits) {
    std::string csv = "game,player,opponent\nshort,r,p\n";
    for (int lap = 0; lap < 4; ++lap) csv += "loop,r,r\nloop,p,r\nloop,s,r\n";
    const ScratchFolder folder;
    folder.write("games.csv", csv);
    std::ostringstream out;
    print_tells(folder / "games.csv", true, out);
    EXPECT_EQ(nlohmann::json::parse(out.str()), nlohmann::json::parse(R"([
        {"game": "short", "rounds": 1, "first_named_round": null, "habits": []},
        {"game": "loop", "rounds": 12, "first_named_round": 8,
         "habits": [{"after": null, "move": "beats_own_last", "times": 11, "out_of": 11}]}])"));
}

}  // namespace
}  // namespace sg::lab
