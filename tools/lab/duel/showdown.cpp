#include "lab/duel/showdown.hpp"

#include <fmt/format.h>

#include <ostream>

#include "lab/duel/showdown_survey.hpp"
#include "lab/json.hpp"

namespace sg::lab {
namespace {

Json showdown_row(const std::string& player, const ShowdownFigures& figures) {
    Json by_match = Json::array();
    for (const ShowdownTally& tally : figures.by_match)
        if (tally.matches > 0) by_match.push_back(tally.percent());
    return {{"player", player},
            {"matches", figures.overall.matches},
            {"percent_won", figures.overall.percent()},
            {"by_match", by_match}};
}

void print_showdown_rows(const Json& rows, std::ostream& out) {
    out << "Percent of Showdowns won against the Oracle, which remembers the player through a series\n"
        << fmt::format("{:<40}{:>8}{:>7}  By match of the series\n", "Player", "Matches", "All");
    for (const Json& row : rows) {
        out << fmt::format("{:<40}{:>8}{:>7.1f} ", row["player"].get<std::string>(),
                           row["matches"].get<int>(), row["percent_won"].get<double>());
        for (const Json& percent : row["by_match"]) out << fmt::format("{:>4.0f}", percent.get<double>());
        out << '\n';
    }
}

}  // namespace

void print_showdown(const std::vector<std::string>& recordings, int series, std::uint64_t seed, bool json,
                    std::ostream& out) {
    Json rows = Json::array();
    // The files come first, so that a faulty one is reported before the long simulation.
    for (const std::string& path : recordings)
        rows.push_back(showdown_row(std::filesystem::path(path).filename().string() + ", in replay",
                                    replay_showdowns(read_recorded_games(path), seed)));
    rows.push_back(showdown_row("simulated baiter", survey_showdowns(Gambler::Baiter, series, seed)));
    rows.push_back(showdown_row("simulated fixed trap", survey_showdowns(Gambler::FixedTrap, series, seed)));
    rows.push_back(showdown_row("simulated uniform", survey_showdowns(Gambler::Uniform, series, seed)));
    if (json)
        print_json(Json{{"players", rows}}, out);
    else
        print_showdown_rows(rows, out);
}

}  // namespace sg::lab
