#include "lab/arena_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sg::lab {
namespace {

using ArenaJson = nlohmann::ordered_json;

// A command, and so an id, need not be UTF-8.
void print_arena_json(const ArenaJson& json, std::ostream& out) {
    out << json.dump(2, ' ', false, ArenaJson::error_handler_t::replace) << '\n';
}

ArenaJson standing_json(const Standing& standing) {
    const bool scored = !standing.pairings.empty();
    const ArenaJson none;
    ArenaJson pairings = ArenaJson::array();
    for (const Pairing& pairing : standing.pairings)
        pairings.push_back(
            {{"rival", pairing.rival},
             {"mean", pairing.mean},
             {"standard_error", pairing.standard_error ? ArenaJson(*pairing.standard_error) : none}});
    return {{"id", standing.id},
            {"group", standing.group},
            {"return", scored ? ArenaJson(standing.mean_return()) : none},
            {"exploitability", scored ? ArenaJson(standing.exploitability()) : none},
            {"aggregate", scored ? ArenaJson(standing.aggregate()) : none},
            {"worst_rival", scored ? ArenaJson(standing.worst().rival) : none},
            {"forfeit", standing.forfeit.empty() ? none : ArenaJson(standing.forfeit)},
            {"pairings", pairings}};
}

std::string standing_figures(const Standing& standing) {
    if (!standing.forfeit.empty()) return "forfeit: it " + standing.forfeit;
    if (standing.pairings.empty()) return "no rival finished a pairing with it";
    return fmt::format("{:9.1f}  {:14.1f}  {:9.1f}  {}", standing.mean_return(), standing.exploitability(),
                       standing.aggregate(), standing.worst().rival);
}

}  // namespace

void print_standings(const std::vector<Standing>& standings, const ArenaRules& rules, bool json,
                     std::ostream& out) {
    if (json) {
        ArenaJson list = ArenaJson::array();
        for (const Standing& standing : standings) list.push_back(standing_json(standing));
        print_arena_json(
            {{"rounds", rules.rounds}, {"matches", rules.matches}, {"seed", rules.seed}, {"standings", list}},
            out);
        return;
    }
    std::size_t width = 3;
    for (const Standing& standing : standings) width = std::max(width, standing.id.size());
    out << fmt::format("Rank  {:{}}     Return  Exploitability  Aggregate  Worst rival\n", "Bot", width);
    for (int rank = 1; const Standing& standing : standings)
        out << fmt::format("{:4}  {:{}}  {}\n", rank++, standing.id, width, standing_figures(standing));
}

void print_entrants(const std::vector<Entrant>& entrants, bool json, std::ostream& out) {
    ArenaJson list = ArenaJson::array();
    for (const Entrant& entrant : entrants) {
        if (json)
            list.push_back({{"id", entrant.id}, {"group", entrant.group}, {"kind", entrant.kind}});
        else
            out << fmt::format("{:24}{}{}{}\n", entrant.id, entrant.group, entrant.kind.empty() ? "" : ": ",
                               entrant.kind);
    }
    if (json) print_arena_json(list, out);
}

}  // namespace sg::lab
