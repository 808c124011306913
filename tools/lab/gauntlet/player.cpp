#include "lab/gauntlet/player.hpp"

#include "lab/gauntlet/drafting.hpp"
#include "lab/gauntlet/tactics.hpp"

namespace sg::lab {
namespace {

using gauntlet::Move;
using gauntlet::Phase;
using gauntlet::RunView;

// The assumed chance of a feint. The real chance is not shown on screen.
constexpr double assumed_feint_chance = 0.15;
// Thresholds for the values that card_gains returns.
constexpr double gain_worth_keeping = 0.07;
constexpr double gain_worth_a_reroll = 0.015;
constexpr double heal_below = 0.7;  // as a share of full health
// Give up after this many rounds, or a fight in which neither side can do damage would never end.
constexpr int longest_fight = 300;

double health_share(const gauntlet::Hero& hero) {
    return static_cast<double>(hero.health) / hero.max_health;
}

// How attractive a stop is, including the best path onward from it.
double appeal_of(const RunView& view, std::size_t floor, int lane) {
    const gauntlet::Node& node = view.map[floor][lane];
    const double hurt = 1 - health_share(view.hero);
    // Indexed by Stop: fight, elite, vault, rest, boss.
    const std::array appeals{3 - 2 * hurt, 4.5 - 8 * hurt, 2.5, 1.5 + 5 * hurt, 0.0};
    std::optional<double> onward;
    for (const int next : node.next)
        onward = std::max(onward, std::optional(appeal_of(view, floor + 1, next)));
    return appeals[static_cast<int>(node.stop)] + 0.7 * onward.value_or(0);
}

int best_lane(const RunView& view) {
    return std::ranges::max(view.open_lanes(), {},
                            [&](int lane) { return appeal_of(view, view.path.size(), lane); });
}

// The median of the numbers that still fit the answers and the riddle.
int halving_guess(const RunView& view) {
    std::vector<int> numbers;
    for (int number = view.vault.open.low; number <= view.vault.open.high; ++number)
        if (is_true_of(view.riddle, number)) numbers.push_back(number);
    return numbers[numbers.size() / 2];
}

Move arming(std::optional<int> slot) {
    return slot ? Move{Move::Kind::Arm, *slot} : Move{Move::Kind::Disarm};
}

}  // namespace

VisibleContent::VisibleContent(gauntlet::Content whole) : content(std::move(whole)) {
    std::ranges::transform(content.enemies, std::back_inserter(is_oracle), &gauntlet::Enemy::is_oracle);
    content.enemies.clear();
}

GauntletPlayer::GauntletPlayer(const VisibleContent& visible, PlayStyle style, std::uint64_t seed)
    : visible_(visible), style_(style), rng_(seed, Stream::SimulatedPlayer) {}

Move GauntletPlayer::next_move(const RunView& view) {
    if (view.phase == Phase::Fight && std::ssize(view.fight.rounds) >= longest_fight)
        return {Move::Kind::GiveUp};
    if (style_.kind == PlayStyle::Kind::Random) return random_move(view);
    switch (view.phase) {
        case Phase::Map: return {Move::Kind::Go, best_lane(view)};
        case Phase::Offer: return answer_offer(view);
        case Phase::Vault: return {Move::Kind::Guess, halving_guess(view)};
        default: return fight_move(view);
    }
}

Move GauntletPlayer::random_move(const RunView& view) {
    const auto any_of = [&](const auto& items) { return rng_.below(static_cast<int>(items.size())); };
    if (view.phase == Phase::Map) {
        const std::vector<int> lanes = view.open_lanes();
        return {Move::Kind::Go, lanes[any_of(lanes)]};
    }
    if (view.phase == Phase::Offer) return {Move::Kind::Pick, any_of(view.offer.cards)};
    if (view.phase == Phase::Vault) return {Move::Kind::Guess, rng_.within(view.vault.open)};
    const int slot = any_of(view.hero.skills);
    const gauntlet::HeldSkill& held = view.hero.skills[slot];
    if (held.is_special() && held.ready() && !view.fight.armed) return arming(slot);
    return {Move::Kind::Throw, any_of(all_throws)};
}

Move GauntletPlayer::answer_offer(const RunView& view) {
    const std::vector<gauntlet::Card>& cards = view.offer.cards;
    const auto heal = std::ranges::find(cards, gauntlet::Card::Kind::Heal, &gauntlet::Card::kind);
    const bool resting = heal != cards.end();
    if (resting && health_share(view.hero) < heal_below)
        return {Move::Kind::Pick, static_cast<int>(heal - cards.begin())};
    if (!resting && !style_.drafts_well) return random_move(view);

    const std::vector<double> gains =
        card_gains(visible_.content, view,
                   style_.kind == PlayStyle::Kind::Rock ? std::optional(Throw::Rock) : std::nullopt);
    const auto best = std::ranges::max_element(gains);
    if (!resting && *best < gain_worth_keeping && view.hero.rerolls > 0) return {Move::Kind::Reroll};
    if (!resting && *best < gain_worth_a_reroll) return {Move::Kind::Skip};
    return {Move::Kind::Pick, static_cast<int>(best - gains.begin())};
}

Move GauntletPlayer::fight_move(const RunView& view) {
    const gauntlet::Fight& fight = view.fight;
    if (!fight.foe.wounded()) unwounded_rounds_ = static_cast<int>(fight.rounds.size()) + 1;
    if (const std::optional<int> slot = special_to_arm(visible_.content, view.hero, fight);
        slot != fight.armed)
        return arming(slot);
    const auto throwing = [](Throw thrown) { return Move{Move::Kind::Throw, index_of(thrown)}; };
    if (style_.kind == PlayStyle::Kind::Rock) return throwing(Throw::Rock);
    if (rng_.percent(style_.slips)) return throwing(all_throws[rng_.below(3)]);
    if (visible_.is_oracle[fight.foe.enemy]) return throwing(throw_at_oracle(view));
    return throwing(best_throw(visible_.content, view.hero, fight, enemy_odds(fight)));
}

// As the screen advises: repeat a throw until the Oracle is sure of it, then beat its answer.
Throw GauntletPlayer::throw_at_oracle(const RunView& view) {
    const gauntlet::Fight& fight = view.fight;
    if (!style_.baits) return all_throws[rng_.below(3)];
    if (fight.prophecy) return shifted(*fight.prophecy, -1);
    if (fight.rounds.empty() || fight.ruled_out)
        return best_throw(visible_.content, view.hero, fight, {1, 1, 1});
    return fight.rounds.back().throws.player;
}

ThrowOdds GauntletPlayer::enemy_odds(const gauntlet::Fight& fight) const {
    const int played = static_cast<int>(fight.rounds.size());
    const int forgotten = std::max(0, played - ObservedFight::remembered);
    ObservedFight seen{std::span(fight.rounds).subspan(forgotten), played, fight.sign};
    if (fight.foe.rank == gauntlet::Stop::Boss && fight.foe.wounded())
        seen.before_wound = std::clamp(unwounded_rounds_, forgotten, played) - forgotten;
    ThrowOdds odds = read_habit(seen);
    const bool honest =
        played < visible_.content.balance.honest_rounds || (played > 0 && fight.rounds.back().feint);
    const double feints = honest ? 0 : assumed_feint_chance;
    for (double& chance : odds) chance = (1 - feints) * chance + feints * (1 - chance) / 2;
    return odds;
}

}  // namespace sg::lab
