// A run's events. The case is drawn on entering, so the player's choice cannot change it.
#include "core/gauntlet/run.hpp"

namespace sg::gauntlet {
namespace {

int case_of(const Event& event, std::span<const Exchange> watched, Rng& rng) {
    if (event.basis == Event::Basis::LastThrow) return watched.empty() ? 0 : index_of(watched.back().player);
    if (event.basis == Event::Basis::Favourite)
        return index_of(std::ranges::max(all_throws, {}, [&](Throw thrown) {
            return std::ranges::count(watched, thrown, &Exchange::player);
        }));
    std::vector<int> weights;
    std::ranges::transform(event.cases, std::back_inserter(weights), &Event::Case::weight);
    return rng.weighted(weights);
}

void award(RunState& state, const Prize& prize) {
    Hero& hero = state.hero;
    hero.gain_coins(prize.coins);
    hero.grow(prize.max_health);
    hero.heal(prize.health);
    const std::span throws = std::span(hero.skills).first(Content::first_special);
    for (int upgrade = 0; upgrade < prize.upgrades; ++upgrade)
        std::ranges::min_element(throws, {}, &HeldSkill::level)->level += 1;
    HeldSkill& barest =
        *std::ranges::min_element(throws, {}, [](const HeldSkill& held) { return held.affixes.size(); });
    if (prize.affix && !barest.full()) barest.affixes.push_back({*prize.affix});
    if (prize.card) state.owed.push_back({Occasion::Loot, *prize.card});
    if (prize.relic) state.owed.push_back({Occasion::Spoils, *prize.relic});
}

}  // namespace

void Run::enter_event() {
    Rng rng(stop_seed(), Stream::Secret);
    // An event comes round again only when all have been met.
    std::vector<int> weights(content_.events.size(), 1);
    if (view_.events_met.size() < weights.size())
        for (const int met : view_.events_met) weights[met] = 0;
    const int index = rng.weighted(weights);
    const Event& event = content_.events[index];
    event_case_ = case_of(event, view_.watched, rng);
    view_.events_met.push_back(index);
    view_.event = {.event = index, .tell = event.cases[event_case_].tell};
    view_.phase = Phase::Event;
}

bool Run::move_in_event(const Move& move) {
    EventView& shown = view_.event;
    if (shown.chosen) {
        if (move.kind == Move::Kind::Skip) move_on();
        return move.kind == Move::Kind::Skip;
    }
    const std::vector<EventChoice>& choices = content_.events[shown.event].choices;
    if (move.kind != Move::Kind::Pick || move.value < 0 || move.value >= std::ssize(choices)) return false;
    const EventChoice& choice = choices[move.value];
    if (choice.price > view_.hero.coins) return false;
    shown.chosen = move.value;
    shown.outcome = choice.prizes.size() == 1 ? 0 : event_case_;
    view_.hero.gain_coins(-choice.price);
    view_.tally.note(Measure::Stops);
    award(view_, choice.prizes[shown.outcome]);
    return true;
}

}  // namespace sg::gauntlet
