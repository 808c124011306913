#include "lab/arena/arena_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/json.hpp"

namespace sg::lab {
namespace {

Json standing_json(const Standing& standing) {
    const bool scored = !standing.pairings.empty();
    const Json none;
    Json pairings = Json::array();
    for (const Pairing& pairing : standing.pairings)
        pairings.push_back({{"rival", pairing.rival},
                            {"mean", pairing.mean},
                            {"standard_error", or_null(pairing.standard_error)}});
    return {{"id", standing.id},
            {"group", standing.group},
            {"return", scored ? Json(standing.mean_return()) : none},
            {"exploitability", scored ? Json(standing.exploitability()) : none},
            {"aggregate", scored ? Json(standing.aggregate()) : none},
            {"worst_rival", scored ? Json(standing.worst().rival) : none},
            {"forfeit", standing.forfeit.empty() ? none : Json(standing.forfeit)},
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
        Json list = Json::array();
        for (const Standing& standing : standings) list.push_back(standing_json(standing));
        print_json(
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
    Json list = Json::array();
    for (const Entrant& entrant : entrants) {
        if (json)
            list.push_back({{"id", entrant.id}, {"group", entrant.group}, {"kind", entrant.kind}});
        else
            out << fmt::format("{:24}{}{}{}\n", entrant.id, entrant.group, entrant.kind.empty() ? "" : ": ",
                               entrant.kind);
    }
    if (json) print_json(list, out);
}

}  // namespace sg::lab
