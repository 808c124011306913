// Deals an offer's cards.
#include "core/gauntlet/offer.hpp"

#include "core/gauntlet/fight/payout.hpp"

namespace sg::gauntlet {
namespace {

// True if the affix rules out an enemy throw in every round. The player could then never lose, so such an
// affix must not be permanent.
bool always_rules_out(const Affix& affix) {
    return std::ranges::any_of(affix.effects, [](const Effect& effect) {
        return effect.rule == Rule::RuleOut && effect.when == When::Always;
    });
}

class Dealer {
public:
    Dealer(Offer& offer, const Content& content, const Hero& hero, Deck deck, Rng& rng)
        : offer_(offer), content_(content), balance_(content.balance), hero_(hero), deck_(deck), rng_(rng) {}

    void deal_level_up() {
        if (rng_.percent(balance_.special_chance)) add_one_of(new_specials());
        if (rng_.percent(balance_.relic_chance)) add_relic();
        if (std::ssize(offer_.cards) < 2 && rng_.percent(balance_.timed_chance)) add_one_of(boons());
        deal_affixes();
    }

    void deal_affixes() {
        for (auto cards = std::ssize(offer_.cards); cards < Offer::draft_size; ++cards)
            if (!add_one_of(affix_cards(drawn_rarity()))) add_one_of(upgrades());
    }

    void deal_relics() {
        // A boss offers one relic more.
        for (int count = offer_.least == Rarity::Common ? 2 : 3; count > 0; --count) add_relic();
        deal_affixes();
    }

    void deal_rest() {
        add_one_of({heal_card(100)});
        while (std::ssize(offer_.cards) < Offer::draft_size && add_one_of(upgrades())) continue;
    }

    void deal_shop() {
        add_relic();
        add_relic();
        add_one_of(affix_cards(drawn_rarity()));
        if (!add_one_of(removals())) add_one_of(shifts());
        add_one_of({{Card::Kind::Study, 0, deck_.boss}});
        add_one_of({heal_card(60)});
        while (std::ssize(offer_.cards) < Offer::shop_size && add_one_of(upgrades())) continue;
        const int percent = 100 + run_totals(content_, hero_, nullptr)[Rule::Prices];
        for (Card& card : offer_.cards) card.price = std::max(1, percent_of(list_price(card), percent));
    }

private:
    bool add_one_of(std::vector<Card> cards) {
        std::erase_if(cards, [this](const Card& card) {
            return !is_useful(content_, hero_, card) || std::ranges::count(offer_.cards, card) > 0;
        });
        if (!cards.empty()) offer_.cards.push_back(cards[rng_.below(static_cast<int>(cards.size()))]);
        return !cards.empty();
    }

    Rarity drawn_rarity() {
        const int roll = rng_.below(100);
        if (roll < balance_.epic_chance) return Rarity::Epic;
        return std::max(offer_.least,
                        roll < balance_.epic_chance + balance_.rare_chance ? Rarity::Rare : Rarity::Common);
    }

    bool has_begun(const std::string& build) const {
        return !build.empty() && (content_.gloves[hero_.glove].build == build ||
                                  std::ranges::any_of(hero_.relics, [&](int held) {
                                      return content_.relics[held].build == build;
                                  }));
    }

    void add_relic() {
        const Rarity rarity = drawn_rarity();
        std::vector<Card> cards;
        for (int entry = 0; entry < std::ssize(content_.relics); ++entry) {
            const Relic& relic = content_.relics[entry];
            if (relic.rarity != rarity || std::ranges::count(deck_.withheld, entry) > 0) continue;
            cards.insert(cards.end(), has_begun(relic.build) ? balance_.build_weight : 1,
                         {Card::Kind::Relic, 0, entry});
        }
        add_one_of(cards);
    }

    Card heal_card(int percent_of_rest) const {
        const int percent = balance_.rest_heal * percent_of_rest / 100;
        const int bonus =
            offer_.occasion == Occasion::Rest ? run_totals(content_, hero_, nullptr)[Rule::RestHeal] : 0;
        const int amount = percent_of(percent_of(hero_.max_health, percent), 100 + bonus);
        return {.kind = Card::Kind::Heal, .amount = std::min(amount, hero_.max_health - hero_.health)};
    }

    int list_price(const Card& card) const {
        if (card.kind == Card::Kind::Relic)
            return balance_.relic_prices[static_cast<int>(content_.relics[card.entry].rarity)];
        if (card.kind == Card::Kind::Affix)
            return balance_.affix_prices[static_cast<int>(content_.affixes[card.entry].rarity)];
        return card.kind == Card::Kind::Upgrade ? balance_.affix_prices[1] : balance_.service_price;
    }

    std::vector<Card> new_specials() const {
        std::vector<Card> cards;
        for (int skill = Content::first_special; skill < std::ssize(content_.skills); ++skill)
            cards.push_back({Card::Kind::Special, static_cast<int>(hero_.skills.size()), skill});
        return cards;
    }

    std::vector<Card> upgrades() const {
        std::vector<Card> cards;
        cards.reserve(hero_.skills.size());
        for (int slot = 0; slot < std::ssize(hero_.skills); ++slot)
            cards.push_back({Card::Kind::Upgrade, slot});
        return cards;
    }

    std::vector<Card> boons() const {
        const int rounds = balance_.timed_rounds + run_totals(content_, hero_, nullptr)[Rule::Linger];
        std::vector<Card> cards;
        for (int entry = 0; entry < std::ssize(content_.affixes); ++entry)
            if (content_.affixes[entry].boon) cards.push_back({Card::Kind::Boon, 0, entry, rounds});
        return cards;
    }

    std::vector<Card> affix_cards(Rarity rarity) const {
        std::vector<Card> cards;
        for (int entry = 0; entry < std::ssize(content_.affixes); ++entry) {
            const Affix& affix = content_.affixes[entry];
            const auto same = [&](const Card& card) {
                return card.kind <= Card::Kind::Boon && card.entry == entry;
            };
            if (affix.rarity != rarity || affix.nature == Nature::Curse || always_rules_out(affix) ||
                std::ranges::any_of(offer_.cards, same))
                continue;
            for (int slot = 0; slot < std::ssize(hero_.skills); ++slot)
                cards.push_back({Card::Kind::Affix, slot, entry});
        }
        return cards;
    }

    std::vector<Card> removals() const {
        std::vector<Card> cards;
        for (int slot = 0; slot < std::ssize(hero_.skills); ++slot)
            for (const Attached& attached : hero_.skills[slot].affixes)
                if (content_.affixes[attached.affix].nature == Nature::Curse)
                    cards.push_back({Card::Kind::Remove, slot, attached.affix});
        return cards;
    }

    // Affixes multiply, so each card moves one to the skill that has the most.
    std::vector<Card> shifts() const {
        const auto richest = std::ranges::max_element(
            hero_.skills, {}, [](const HeldSkill& held) { return held.affixes.size(); });
        const auto to = static_cast<int>(richest - hero_.skills.begin());
        std::vector<Card> cards;
        for (int slot = 0; slot < std::ssize(hero_.skills); ++slot)
            for (const Attached& attached : hero_.skills[slot].affixes)
                if (slot != to) cards.push_back({Card::Kind::Shift, slot, attached.affix, to});
        return cards;
    }

    Offer& offer_;
    const Content& content_;
    const Balance& balance_;
    const Hero& hero_;
    Deck deck_;
    Rng& rng_;
};

}  // namespace

void deal(Offer& offer, const Content& content, const Hero& hero, Deck deck, Rng& rng) {
    offer.cards.clear();
    Dealer dealer(offer, content, hero, deck, rng);
    switch (offer.occasion) {
        case Occasion::LevelUp: dealer.deal_level_up(); break;
        case Occasion::Spoils: dealer.deal_relics(); break;
        case Occasion::Loot: dealer.deal_affixes(); break;
        case Occasion::Rest: dealer.deal_rest(); break;
        case Occasion::Shop: dealer.deal_shop(); break;
    }
}

}  // namespace sg::gauntlet
