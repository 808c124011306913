#include "core/duel/rule_set.hpp"

#include <algorithm>

namespace sg {

std::string Wording::in(std::string_view language) const {
    for (const std::string_view wanted : {language, std::string_view("en")})
        if (const auto found = texts.find(wanted); found != texts.end()) return found->second;
    return texts.empty() ? "" : texts.begin()->second;
}

std::vector<Throw> RuleSet::throws() const {
    std::vector<Throw> all(gestures.size());
    for (int index = 0; index < size(); ++index) all[index] = throw_at(index);
    return all;
}

std::optional<Throw> RuleSet::find(std::string_view gesture_id) const {
    const auto found = std::ranges::find(gestures, gesture_id, &Gesture::id);
    if (found == gestures.end()) return std::nullopt;
    return throw_at(static_cast<int>(found - gestures.begin()));
}

const Victory* RuleSet::victory_in(Throw one, Throw other) const {
    for (const Victory& victory : victories)
        if (std::minmax(victory.winner, victory.loser) == std::minmax(one, other)) return &victory;
    return nullptr;
}

bool RuleSet::beats(Throw mine, Throw theirs) const {
    const Victory* victory = victory_in(mine, theirs);
    return victory != nullptr && victory->winner == mine;
}

Exchange RuleSet::exchange(Throw player, Throw machine) const {
    if (player == machine) return {player, machine, Outcome::Draw};
    return {player, machine, beats(player, machine) ? Outcome::Win : Outcome::Loss};
}

bool RuleSet::balanced() const {
    return std::ranges::all_of(throws(), [this](Throw thrown) {
        return 2 * std::ranges::count(victories, thrown, &Victory::winner) == size() - 1;
    });
}

bool RuleSet::plays_as_classic() const {
    return size() == 3 && std::ranges::all_of(
                              all_throws, [this](Throw thrown) { return beats(counter_to(thrown), thrown); });
}

const SharedRules& bare_classic_rules() {
    static const SharedRules classic = [] {
        RuleSet rules{.id = std::string(RuleSet::classic_id)};
        for (const Throw thrown : all_throws) {
            rules.gestures.push_back({std::string(id_of(thrown))});
            rules.victories.push_back({counter_to(thrown), thrown});
        }
        return std::make_shared<const RuleSet>(rules);
    }();
    return classic;
}

}  // namespace sg
