#include "scenes/menus/attract_scene.hpp"

#include "core/opponents/roster.hpp"

namespace sg {
namespace {

std::array<Entrant, 2> two_opponents(Rng& rng) {
    const std::vector<std::string>& ids = opponent_ids();
    const int count = static_cast<int>(ids.size());
    const int left = rng.below(count);
    return {Entrant{.opponent = ids[left]},
            Entrant{.opponent = ids[(left + 1 + rng.below(count - 1)) % count]}};
}

ComputerSeat demo_seat(const Bout& bout, int seat, Rng& rng) {
    return {bout, seat, static_cast<std::uint64_t>(rng.below(1 << 30))};
}

}  // namespace

DemoBout::DemoBout(const SharedRules& rules, Rng& rng)
    : bout{rules, Format::BestOf5, two_opponents(rng)},
      computers{demo_seat(bout, 0, rng), demo_seat(bout, 1, rng)} {}

AttractScene::AttractScene(const Context& ctx, const SharedRules& rules)
    : DemoBout(rules, ctx.cosmetic), BoutScreen(ctx, bout, LocalPlayers::None) {}

void AttractScene::handle(const Input& input) {
    if (input.is_press() || input.action == Action::FocusLost) context.navigator.close();
}

void AttractScene::update() {
    idle_seconds_ = all_shown() ? idle_seconds_ + step_seconds : 0;
    if (idle_seconds_ < (bout.winner() ? 2.0F : 0.8F)) return;
    if (bout.winner())
        context.navigator.close();
    else
        bout.rounds.push_back(
            bout.rules->exchange(computers[0].next_throw(bout), computers[1].next_throw(bout)));
}

void AttractScene::draw(Canvas& canvas) const {
    BoutScreen::draw(canvas);
    canvas.text(context.text("title.press"), {stage.w / 2, 662}, neon(theme::heading, theme::gold));
}

}  // namespace sg
