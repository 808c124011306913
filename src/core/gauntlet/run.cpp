// A run's map and rewards. Each other kind of stop has a file of its own.
#include "core/gauntlet/run.hpp"

#include <stdexcept>
#include <utility>

#include "core/gauntlet/tuning.hpp"

namespace sg::gauntlet {
namespace {

void begin_act(RunState& state, const Content& content) {
    // Stops take the seeds that are multiples of RunSetup::seeds above the run's, so maps take those below.
    Rng rng(state.setup.seed - RunSetup::seeds * static_cast<std::uint64_t>(state.act), Stream::Map);
    state.map = draw_map(content.acts[state.act], rng);
    state.path.clear();
}

}  // namespace

RunState opening_state(const Content& content, const RunSetup& setup) {
    if (setup.tier < 0 || setup.tier >= std::ssize(content.tiers))
        throw std::runtime_error("there is no tier " + std::to_string(setup.tier));
    if (setup.glove < 0 || setup.glove >= std::ssize(content.gloves))
        throw std::runtime_error("there is no glove " + std::to_string(setup.glove));
    RunState state{.setup = setup, .hero = new_hero(content, setup.glove, setup.tier)};
    apply_to_hero(state.hero, run_totals(content, state.hero, nullptr, Trigger::Pickup));
    begin_act(state, content);
    for (Node& node : state.map.front())
        if (setup.lessons && node.stop == Stop::Fight) node.enemy = content.balance.tutor;
    return state;
}

Run::Run(const Content& content, RunState checkpoint) : content_(content), view_{std::move(checkpoint)} {
    move_on();
}

bool Run::play(Move move) {
    checkpointed_ = false;
    if (view_.over() || !apply(move)) return false;
    if (!checkpointed_) moves_.push_back(move);
    last_move_ = move;
    return true;
}

void Run::replay(std::span<const Move> moves) {
    for (std::size_t index = 0; index < moves.size(); ++index)
        if (!play(moves[index]))
            throw std::runtime_error("move " + std::to_string(index + 1) + " is against the rules");
}

bool Run::apply(Move& move) {
    if (move.kind == Move::Kind::GiveUp) {
        view_.phase = Phase::Lost;
        view_.last_turn.reset();
        return true;
    }
    if (move.kind > Move::Kind::GiveUp) {
        if (!tune(view_, content_, move)) return false;
        if (view_.phase == Phase::Fight) enemy_ai_->show_tells(view_.hero, view_.fight);
        return true;
    }
    switch (view_.phase) {
        case Phase::Map: return move.kind == Move::Kind::Go && go(move.value);
        case Phase::Fight: return move_in_fight(move);
        case Phase::Offer: return answer_offer(move);
        case Phase::Vault: return move_in_vault(move);
        default: return move_in_event(move);
    }
}

std::uint64_t Run::stop_seed() const {
    const int floor = view_.act * Act::most_floors + static_cast<int>(view_.path.size());
    const int lane = view_.path.empty() ? 0 : view_.path.back();
    return view_.setup.seed +
           RunSetup::seeds * static_cast<std::uint64_t>(1 + floor * Act::most_lanes + lane);
}

bool Run::go(int lane) {
    if (std::ranges::count(view_.open_lanes(), lane) == 0) return false;
    const Node& node = view_.map[view_.path.size()][lane];
    view_.path.push_back(lane);
    if (node.has_enemy()) {
        enter_fight(node);
    } else if (node.stop == Stop::Vault) {
        enter_vault();
    } else if (node.stop == Stop::Event) {
        enter_event();
    } else {
        view_.tally.note(Measure::Stops);
        if (node.stop == Stop::Rest)
            apply_to_hero(view_.hero, run_totals(content_, view_.hero, nullptr, Trigger::Rest));
        view_.owed.push_back({node.stop == Stop::Rest ? Occasion::Rest : Occasion::Shop});
        move_on();
    }
    return true;
}

void Run::deal_offer() {
    std::vector<int> withheld = view_.setup.locked;
    withheld.insert(withheld.end(), view_.relics_offered.begin(), view_.relics_offered.end());
    deal(view_.offer, content_, view_.hero, {withheld, view_.boss()}, loot_rng_);
    for (const Card& card : view_.offer.cards)
        if (card.kind == Card::Kind::Relic) view_.relics_offered.push_back(card.entry);
}

bool Run::answer_offer(const Move& move) {
    Offer& offer = view_.offer;
    Hero& hero = view_.hero;
    if (move.kind == Move::Kind::Reroll) {
        if (!offer.rerollable() || hero.rerolls == 0) return false;
        hero.rerolls -= 1;
        deal_offer();
        return true;
    }
    if (move.kind == Move::Kind::Skip) {
        if (offer.rerollable()) hero.gain_coins(content_.balance.skip_coins);
        move_on();
        return true;
    }
    if (move.kind != Move::Kind::Pick || move.value < 0 || move.value >= std::ssize(offer.cards))
        return false;
    const Card card = offer.cards[move.value];
    // A purchase or the overlay may have changed the hero since the cards were dealt.
    if (card.price > hero.coins || !is_useful(content_, hero, card)) return false;
    hero = after_taking(content_, hero, card);
    if (offer.occasion != Occasion::Shop) {
        move_on();
        return true;
    }
    view_.tally.note(Measure::Purchases);
    offer.cards.erase(offer.cards.begin() + move.value);
    std::erase_if(offer.cards, [&](const Card& other) { return !is_useful(content_, hero, other); });
    return true;
}

void Run::move_on() {
    view_.tally.note(Measure::MostCoins, view_.hero.coins);
    view_.tally.note(Measure::MostRelics, static_cast<int>(view_.hero.relics.size()));
    if (view_.owed.empty() && view_.path.size() == view_.map.size()) {
        view_.act += 1;
        begin_act(view_, content_);
    }
    checkpoint_ = static_cast<const RunState&>(view_);
    checkpointed_ = true;
    moves_.clear();
    view_.phase = view_.owed.empty() ? Phase::Map : Phase::Offer;
    if (view_.owed.empty()) return;
    loot_rng_ = Rng(~stop_seed() - view_.owed.size(), Stream::Loot);
    view_.offer = view_.owed.front();
    view_.owed.erase(view_.owed.begin());
    deal_offer();
}

}  // namespace sg::gauntlet
