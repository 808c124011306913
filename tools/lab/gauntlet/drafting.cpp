#include "lab/gauntlet/drafting.hpp"

#include <cmath>
#include <functional>
#include <limits>

#include "lab/gauntlet/build_trial.hpp"

namespace sg::lab {
namespace {

using gauntlet::Card;

// All in the unit of `build_strength`.
constexpr double coin_worth = 0.0012;
constexpr double reroll_worth = 0.07;  // the best card is rerolled if it is worth less
constexpr double health_weight = 0.25;
constexpr double full_health_weight = 0.4;
constexpr double study_worth = 0.02;
constexpr double upgrade_worth = 0.07;
constexpr std::array offer_worths{0.12, 0.15, 0.22};  // of a choice of cards, by Rarity
constexpr int rounds_a_stop = 6;

// Judges heroes as they might be after a card or a prize.
class Appraiser {
public:
    Appraiser(const gauntlet::Content& content, const gauntlet::RunView& view, const PlayStyle& style)
        : content_(content), view_(view), lasting_(view.hero) {
        if (style.kind == PlayStyle::Kind::Rock) only_ = Throw::Rock;
        for (gauntlet::HeldSkill& held : lasting_.skills)
            std::erase_if(held.affixes, std::mem_fn(&gauntlet::Attached::timed));
        strength_ = build_strength(content, view, lasting_, only_);
    }

    double card_gain(Card card) const {
        if (card.kind == Card::Kind::Study) return study_worth;
        double share = 1;
        if (card.kind == Card::Kind::Boon) {
            share = std::min(1.0, card.amount / (rounds_a_stop * (stops_left() + 1.0)));
            card.amount = gauntlet::Attached::permanent;
        }
        card.price = 0;
        const gauntlet::Hero after = after_taking(content_, lasting_, card);
        if (card.kind == Card::Kind::Heal) return goods_gain(after);
        return goods_gain(after) + share * (build_strength(content_, view_, after, only_) - strength_);
    }

    double prize_gain(const gauntlet::Prize& prize) const {
        gauntlet::Hero after = lasting_;
        after.gain_coins(prize.coins);
        after.grow(prize.max_health);
        after.heal(prize.health);
        double gain = goods_gain(after) + upgrade_worth * prize.upgrades;
        for (const std::optional<gauntlet::Rarity> least : {prize.relic, prize.card})
            if (least) gain += offer_worths[static_cast<int>(*least)];
        // The player does not choose the throw that gets the affix.
        for (int slot = 0; prize.affix && slot < gauntlet::Content::first_special; ++slot)
            gain += card_gain({Card::Kind::Affix, slot, *prize.affix}) / 3;
        return gain;
    }

    // Coins are worth little when hardly a shop is left.
    double coins_gain(int coins) const { return coins * coin_worth * (stops_left() > 2 ? 1 : 0.1); }

private:
    int stops_left() const {
        int stops = -static_cast<int>(view_.path.size());
        for (const gauntlet::Act& act : std::span(content_.acts).subspan(view_.act))
            stops += static_cast<int>(act.floors.size());
        return stops;
    }

    // Health counts for more as the run goes on, since a stronger build has fewer fights left to pay in.
    double goods_gain(const gauntlet::Hero& after) const {
        const auto log_ratio = [](int now, int before) { return std::log((now + 5.0) / (before + 5.0)); };
        return health_weight * (1 + 0.5 * view_.act) * log_ratio(after.health, lasting_.health) +
               full_health_weight * log_ratio(after.max_health, lasting_.max_health) +
               coins_gain(after.coins - lasting_.coins) +
               reroll_worth / 2 * (after.rerolls - lasting_.rerolls);
    }

    const gauntlet::Content& content_;
    const gauntlet::RunView& view_;
    gauntlet::Hero lasting_;  // without timed affixes
    std::optional<Throw> only_;
    double strength_ = 0;
};

// Returns the weight of each of the event's cases, given all that the player knows.
std::vector<double> case_weights(const gauntlet::Event& event, const gauntlet::RunView& view) {
    std::vector<double> weights(event.cases.size());
    if (event.basis == gauntlet::Event::Basis::Chance) {
        std::ranges::transform(event.cases, weights.begin(), [&](const gauntlet::Event::Case& each) {
            return each.tell == view.event.tell ? each.weight : 0;
        });
    } else if (event.basis == gauntlet::Event::Basis::LastThrow) {
        weights[view.watched.empty() ? 0 : index_of(view.watched.back().player)] = 1;
    } else {
        const auto uses = [&](Throw thrown) {
            return std::ranges::count(view.watched, thrown, &Exchange::player);
        };
        weights[index_of(std::ranges::max(all_throws, {}, uses))] = 1;
    }
    return weights;
}

}  // namespace

std::vector<double> card_gains(const gauntlet::Content& content, const gauntlet::RunView& view,
                               const PlayStyle& style) {
    const Appraiser appraiser(content, view, style);
    std::vector<double> gains;
    gains.reserve(view.offer.cards.size());
    for (const Card& card : view.offer.cards) gains.push_back(appraiser.card_gain(card));
    return gains;
}

bool may_take(const gauntlet::RunView& view, const PlayStyle& style, const Card& card) {
    return card.price <= view.hero.coins && (card.kind != Card::Kind::Relic || card.entry != style.never);
}

gauntlet::Move best_offer_move(const gauntlet::Content& content, const gauntlet::RunView& view,
                               const PlayStyle& style) {
    const Appraiser appraiser(content, view, style);
    const gauntlet::Offer& offer = view.offer;
    gauntlet::Move move{gauntlet::Move::Kind::Skip};
    double best = offer.rerollable() ? appraiser.coins_gain(content.balance.skip_coins) : 0;
    for (int index = 0; index < std::ssize(offer.cards); ++index) {
        const Card& card = offer.cards[index];
        if (!may_take(view, style, card)) continue;
        const double gain = appraiser.card_gain(card) - appraiser.coins_gain(card.price);
        if (gain > best) move = {gauntlet::Move::Kind::Pick, index};
        best = std::max(best, gain);
    }
    if (offer.rerollable() && view.hero.rerolls > 0 && best < reroll_worth)
        return {gauntlet::Move::Kind::Reroll};
    return move;
}

int best_event_choice(const gauntlet::Content& content, const gauntlet::RunView& view,
                      const PlayStyle& style) {
    const Appraiser appraiser(content, view, style);
    const gauntlet::Event& event = content.events[view.event.event];
    const std::vector<double> weights = case_weights(event, view);
    int chosen = 0;
    double best = std::numeric_limits<double>::lowest();
    for (int index = 0; index < std::ssize(event.choices); ++index) {
        const auto& [price, prizes] = event.choices[index];
        if (price > view.hero.coins) continue;
        double gain = 0;
        for (std::size_t each = 0; each < weights.size(); ++each)
            if (weights[each] > 0)
                gain += weights[each] * (appraiser.prize_gain(prizes[prizes.size() == 1 ? 0 : each]) -
                                         appraiser.coins_gain(price));
        if (gain > best) chosen = index;
        best = std::max(best, gain);
    }
    return chosen;
}

}  // namespace sg::lab
