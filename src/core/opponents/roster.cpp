#include "core/opponents/roster.hpp"

#include <array>
#include <stdexcept>

#include "core/opponents/classics.hpp"
#include "core/oracle/open_oracle.hpp"
#include "core/oracle/oracle.hpp"

namespace sg {
namespace {

struct RosterEntry {
    std::string_view id;
    std::unique_ptr<Opponent> (*make)(const SharedRules&);
};

template <class Kind>
constexpr RosterEntry roster_entry(std::string_view id) {
    return {id, [](const SharedRules& rules) -> std::unique_ptr<Opponent> {
                return std::make_unique<Kind>(rules);
            }};
}

std::unique_ptr<Opponent> make_oracle(const SharedRules& rules) {
    if (rules->plays_as_classic()) return std::make_unique<Oracle>();
    return std::make_unique<OpenOracle>(rules);
}

constexpr std::array roster{
    roster_entry<CycleOpponent>("cycle"),         roster_entry<RandomOpponent>("random"),
    roster_entry<FrequencyOpponent>("frequency"), roster_entry<LearningOpponent>("learning"),
    RosterEntry{oracle_id, make_oracle},
};

}  // namespace

const std::vector<std::string>& opponent_ids() {
    static const std::vector<std::string> ids = [] {
        std::vector<std::string> list;
        list.reserve(roster.size());
        for (const RosterEntry& entry : roster) list.emplace_back(entry.id);
        return list;
    }();
    return ids;
}

std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules) {
    for (const RosterEntry& entry : roster)
        if (entry.id == id) return entry.make(rules);
    std::string message = "no opponent is called '" + std::string(id) + "'; choose from";
    for (const std::string& known : opponent_ids()) message += " " + known;
    throw std::invalid_argument(message);
}

}  // namespace sg
