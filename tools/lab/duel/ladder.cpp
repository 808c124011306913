#include "lab/duel/ladder.hpp"

#include <fmt/format.h>

#include "core/opponents/ladder.hpp"
#include "lab/duel/ladder_survey.hpp"
#include "lab/json.hpp"

namespace sg::lab {

void print_ladder(int matches, std::uint64_t seed, bool json, std::ostream& out) {
    Json rows = Json::array();
    std::string table = "Rung  Rival       Knows the lesson  Does not  Best cycle\n";
    for (const std::string_view id : ladder_ids) {
        const RungFigures won = survey_lesson(id, matches, seed);
        const double cycler = survey_cycles(id, matches, seed);
        rows.push_back({{"rung", rung_of(id)},
                        {"id", id},
                        {"taught", won.taught},
                        {"untaught", won.untaught},
                        {"cycler", cycler}});
        table += fmt::format("{:>4}  {:<10}{:>17.0f}%{:>9.0f}%{:>11.0f}%\n", rung_of(id), id,
                             100 * won.taught, 100 * won.untaught, 100 * cycler);
    }
    if (json)
        print_json(rows, out);
    else
        out << table << "\nShowdown matches won by simulated players; matches for each figure: " << matches
            << ".\n";
}

}  // namespace sg::lab
