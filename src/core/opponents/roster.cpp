#include "core/opponents/roster.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <tuple>

#include "core/opponents/classics.hpp"
#include "core/opponents/habit_rivals.hpp"
#include "core/opponents/studying_rivals.hpp"
#include "core/opponents/watchful.hpp"
#include "core/oracle/open_oracle.hpp"
#include "core/oracle/oracle.hpp"
#include "core/oracle/short_memory.hpp"

namespace sg {
namespace {

using Values = std::span<const int>;

struct RosterEntry {
    std::string_view id;
    OpponentType type;
    std::unique_ptr<Opponent> (*make)(const SharedRules&, Values);
    std::span<const Parameter> parameters;
};

// Builds the entry for one opponent class. If `Kind` has an array called `parameters`, its constructor must
// take the rules and then the parameters' values.
template <class Kind>
constexpr RosterEntry roster_entry(std::string_view id, OpponentType type) {
    if constexpr (requires { Kind::parameters; }) {
        const auto make = [](const SharedRules& rules, Values values) -> std::unique_ptr<Opponent> {
            std::array<int, Kind::parameters.size()> arguments{};
            std::ranges::copy(values, arguments.begin());
            return std::apply([&](auto... each) { return std::make_unique<Kind>(rules, each...); },
                              arguments);
        };
        return {id, type, make, Kind::parameters};
    } else {
        return {id, type, [](const SharedRules& rules, Values) -> std::unique_ptr<Opponent> {
                    return std::make_unique<Kind>(rules);
                }};
    }
}

constexpr Parameter oracle_memory{"oracle_memory", 20, 1000, 20, 1000, false};
constexpr std::array oracle_parameters{
    oracle_memory, Parameter{"oracle_caution", 0, 100, 10, prediction::Guard::usual_caution, true}};

std::unique_ptr<Opponent> make_oracle(const SharedRules& rules, Values values) {
    const int memory = values[0];
    const auto make = [rules, guard = prediction::Guard(values[1])]() -> std::unique_ptr<Opponent> {
        if (rules->plays_as_classic())
            return std::make_unique<Oracle>(prediction::shipped_people_weights(), guard);
        return std::make_unique<OpenOracle>(rules, guard);
    };
    return memory == oracle_memory.high ? make() : std::make_unique<ShortMemory>(make, memory);
}

constexpr std::array roster{
    roster_entry<CycleOpponent>("cycle", OpponentType::KeepsHabit),
    roster_entry<RandomOpponent>("random", OpponentType::KeepsHabit),
    roster_entry<FrequencyOpponent>("frequency", OpponentType::ReadsPlayer),
    roster_entry<LearningOpponent>("learning", OpponentType::ReadsPlayer),
    RosterEntry{oracle_id, OpponentType::ReadsPlayer, make_oracle, oracle_parameters},
    roster_entry<CopycatOpponent>("copycat", OpponentType::KeepsHabit),
    roster_entry<SluggerOpponent>("slugger", OpponentType::KeepsHabit),
    roster_entry<Watchful<BoomerangOpponent>>("boomerang", OpponentType::KeepsHabit),
    roster_entry<Watchful<TurncoatOpponent>>("turncoat", OpponentType::KeepsHabit),
    roster_entry<Watchful<PeacockOpponent>>("peacock", OpponentType::KeepsHabit),
    roster_entry<Watchful<HoundOpponent>>("hound", OpponentType::ReadsPlayer),
    roster_entry<Watchful<DoubleOpponent>>("double", OpponentType::KeepsHabit),
};

const RosterEntry& roster_entry_of(std::string_view id) {
    for (const RosterEntry& entry : roster)
        if (entry.id == id) return entry;
    std::string message = "no opponent is called '" + std::string(id) + "'; choose from";
    for (const std::string& known : opponent_ids()) message += " " + known;
    throw std::invalid_argument(message);
}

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

OpponentType opponent_type_of(std::string_view id) {
    return roster_entry_of(id).type;
}

std::span<const Parameter> parameters_of(std::string_view id) {
    return roster_entry_of(id).parameters;
}

std::vector<int> usual_values(std::string_view id) {
    std::vector<int> values(parameters_of(id).size());
    std::ranges::transform(parameters_of(id), values.begin(), &Parameter::usual);
    return values;
}

std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules, Values values) {
    return roster_entry_of(id).make(rules, values);
}

std::unique_ptr<Opponent> make_opponent(std::string_view id, const SharedRules& rules) {
    return make_opponent(id, rules, usual_values(id));
}

}  // namespace sg
