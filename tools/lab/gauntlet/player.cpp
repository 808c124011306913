#include "lab/gauntlet/player.hpp"

#include <utility>

#include "lab/gauntlet/drafting.hpp"
#include "lab/gauntlet/outlook.hpp"
#include "lab/gauntlet/travel.hpp"

namespace sg::lab {
namespace {

using gauntlet::Move;
using gauntlet::Phase;
using gauntlet::RunView;

constexpr int novice_slips = 20;

// Rock, paper, scissors in turn, and one step further after a loss.
Throw cycled_throw(const gauntlet::Fight& fight) {
    if (fight.rounds().empty()) return Throw::Rock;
    const gauntlet::FightRound& last = fight.history.back();
    return shifted(last.throws.player, last.outcome == Outcome::Loss ? 2 : 1);
}

bool prophesies(const gauntlet::Content& content, const gauntlet::Fight& fight) {
    return std::ranges::any_of(fight.suspects, [&](const gauntlet::Suspect& card) {
        return content.habits[card.habit].uses(gauntlet::Source::Prophecy);
    });
}

}  // namespace

GauntletPlayer::GauntletPlayer(const gauntlet::Content& content, PlayStyle style, std::uint64_t seed)
    : content_(content), style_(style), rng_(seed, Stream::SimulatedPlayer) {
    if (is(PlayStyle::Kind::Novice)) style_.slips = std::max(style_.slips, novice_slips);
    if (is(PlayStyle::Kind::Rock)) style_.slips = 0;
}

Move GauntletPlayer::next_move(const RunView& view) {
    switch (view.phase) {
        case Phase::Map:
            return {Move::Kind::Go,
                    is(PlayStyle::Kind::Random) ? any_of(view.open_lanes()) : best_lane(view)};
        case Phase::Offer: return answer_offer(view);
        case Phase::Event: return answer_event(view);
        case Phase::Vault: return vault_move(view.vault);
        default: return fight_move(view);
    }
}

int GauntletPlayer::any_of(const std::vector<int>& choices) {
    return choices[rng_.below(static_cast<int>(choices.size()))];
}

Move GauntletPlayer::answer_offer(const RunView& view) {
    std::vector<int> choices;
    for (int index = 0; index < std::ssize(view.offer.cards); ++index) {
        const gauntlet::Card& card = view.offer.cards[index];
        if (!may_take(view, style_, card)) continue;
        if (card.kind == gauntlet::Card::Kind::Relic && card.entry == style_.always)
            return {Move::Kind::Pick, index};
        choices.push_back(index);
    }
    if (choices.empty()) return {Move::Kind::Skip};
    const bool careful = style_.drafts_well || view.offer.occasion == gauntlet::Occasion::Rest;
    if (careful && !is(PlayStyle::Kind::Random)) return best_offer_move(content_, view, style_);
    return {Move::Kind::Pick, any_of(choices)};
}

Move GauntletPlayer::answer_event(const RunView& view) {
    if (view.event.chosen) return {Move::Kind::Skip};
    if (!is(PlayStyle::Kind::Random)) return {Move::Kind::Pick, best_event_choice(content_, view, style_)};
    const std::vector<gauntlet::EventChoice>& all = content_.events[view.event.event].choices;
    std::vector<int> choices;
    for (int index = 0; index < std::ssize(all); ++index)
        if (all[index].price <= view.hero.coins) choices.push_back(index);
    return {Move::Kind::Pick, any_of(choices)};
}

Move GauntletPlayer::vault_move(const gauntlet::VaultStop& vault) {
    if (!is(PlayStyle::Kind::Random)) return best_vault_move(vault);
    if (vault.safe.over()) return {Move::Kind::Skip};
    const Position position = position_in(vault.safe);
    std::vector<int> choices;
    for (const Stretch& stretch : position.possible())
        for (int number = stretch.range.low; number <= stretch.range.high; ++number)
            if (position.allows(number)) choices.push_back(number);
    return {Move::Kind::Guess, any_of(choices)};
}

Move GauntletPlayer::fight_move(const RunView& view) {
    const gauntlet::Fight& fight = view.fight;
    const Plan plan = plan_ ? *std::exchange(plan_, std::nullopt) : plan_for(view.hero, fight);
    if (plan.first) return *plan.first;
    if (plan.armed != fight.armed) {
        plan_ = plan;
        return plan.armed ? Move{Move::Kind::Arm, *plan.armed} : Move{Move::Kind::Disarm};
    }
    const bool at_random = rng_.percent(style_.slips) || plan.thrown == fight.confiscated ||
                           (!style_.baits && !is(PlayStyle::Kind::Rock) && prophesies(content_, fight));
    sure_round_ = at_random ? std::nullopt : plan.sure;
    return {Move::Kind::Throw, index_of(at_random ? any_throw(fight) : plan.thrown)};
}

Plan GauntletPlayer::plan_for(const gauntlet::Hero& hero, const gauntlet::Fight& fight) {
    const std::optional<int> armed = strongest_special(content_, hero);
    switch (style_.kind) {
        case PlayStyle::Kind::Random: return {.armed = armed, .thrown = any_throw(fight)};
        case PlayStyle::Kind::Rock: return {.armed = armed, .thrown = Throw::Rock};
        case PlayStyle::Kind::Cycle: return {.armed = armed, .thrown = cycled_throw(fight)};
        case PlayStyle::Kind::Novice: return novice_plan(hero, fight);
        default: return plan_round(content_, hero, fight, style_.kind);
    }
}

Plan GauntletPlayer::novice_plan(const gauntlet::Hero& hero, const gauntlet::Fight& fight) {
    Plan plan{.armed = strongest_special(content_, hero), .thrown = guessed_throw(fight)};
    // The screen shows the habit once it has been called, or if there is only one.
    const std::optional<int> habit = fight.exposed || fight.suspects.size() == 1
                                         ? fight.suspects[fight.exposed.value_or(0)].habit
                                         : noticed_habit(content_, fight);
    const std::optional<Throw> says = habit ? habit_says(content_, fight, *habit) : std::nullopt;
    if (!says) {
        if (fight.ruled_out) plan.thrown = shifted(*fight.ruled_out, -1);  // this cannot lose
        return plan;
    }
    const auto card = std::ranges::find(fight.suspects, gauntlet::Suspect{*habit});
    if (fight.can_call() && card != fight.suspects.end())
        plan.first = Move{Move::Kind::Call, static_cast<int>(card - fight.suspects.begin())};
    const Throw theirs = thrown_at(fight.stake(), *says);
    for (const Throw mine : all_throws)
        if (outcome_of(content_, hero, fight, {mine, theirs}) == Outcome::Win) plan.thrown = mine;
    // It heeds the meter's warning, and plays for a draw.
    if (forecast(content_, hero, fight, {plan.thrown, theirs}).fills) plan.thrown = theirs;
    return plan;
}

// Returns a random throw whose trick has no catch, if there is one.
Throw GauntletPlayer::guessed_throw(const gauntlet::Fight& fight) {
    std::vector<int> safe;
    for (const Throw mine : all_throws)
        if (const std::optional<int> trick = fight.trick_of(mine);
            mine != fight.confiscated && !(trick && content_.tricks[*trick].has_catch))
            safe.push_back(index_of(mine));
    return safe.empty() ? any_throw(fight) : all_throws[any_of(safe)];
}

Throw GauntletPlayer::any_throw(const gauntlet::Fight& fight) {
    return fight.confiscated ? shifted(*fight.confiscated, 1 + rng_.below(2)) : all_throws[rng_.below(3)];
}

}  // namespace sg::lab
