#include "scenes/tournament/podium_scene.hpp"

#include "scenes/tournament/bracket_chart.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {

PodiumScene::PodiumScene(const Context& ctx, LiveTournament& tournament)
    : Screen(ctx), tournament_(tournament), bracket_(*tournament.bracket()) {
    tweens().move("risen", risen_, {.seconds = 1.2F, .curve = ease::linear});
    tweens().after("confetti", 1.0F, [this] {
        context.audio.play(Sound::MatchWon);
        fire_confetti(entities(), context.cosmetic);
    });
}

std::vector<Hint> PodiumScene::hints() const {
    return {{Action::Confirm, "cup.again"},
            {Action::NextTab, showing_bracket_ ? "cup.podium" : "cup.bracket"},
            {Action::Back, "party.other_games"}};
}

void PodiumScene::handle(const Input& input) {
    if (risen_ < 1) {
        if (!input.is_press()) return;
        tweens().finish();
        guard_choice();
    } else if (input.action == Action::NextTab) {
        context.audio.play(Sound::Move);
        showing_bracket_ = !showing_bracket_;
    } else if (input.action == Action::Confirm || input.action == Action::Back) {
        context.audio.play(Sound::Confirm);
        tournament_.close();
        input.action == Action::Back ? context.navigator.go(route::People{})
                                     : context.navigator.go(route::Tournament{});
    }
}

void PodiumScene::draw(Canvas& canvas) const {
    const std::vector<int> places = bracket_.podium();
    const std::string champion = name_of(context.text, bracket_.setup.entrants[places.front()]);
    draw_fitted(canvas, context.text("cup.champion", {{"name", champion}}), {stage.w / 2, 62}, 1180,
                neon(theme::banner, theme::gold));
    if (showing_bracket_) {
        draw_bracket_chart(canvas, context.text, bracket_, 0, 1);
        return;
    }
    const std::span<const int> all = places;
    for (const int rank : {2, 1, 0})
        draw_step(canvas, rank, rank < 2 ? all.subspan(rank, 1) : all.subspan(2));
}

// Draws one step of the podium. Third place rises first, and the champion last.
void PodiumScene::draw_step(Canvas& canvas, int rank, std::span<const int> entrants) const {
    const Color color = std::array{theme::gold, theme::player, theme::machine}[rank];
    const float risen = ease::out(std::clamp(risen_ * 2 - 0.5F * real(2 - rank), 0.0F, 1.0F));
    const float height = std::array{230.0F, 170.0F, 120.0F}[rank];
    const Rect block{std::array{470.0F, 120.0F, 820.0F}[rank], 650 - height, 340, height};
    const Layer layer(canvas, {.offset = {0, -40 * (1 - risen)}, .opacity = risen});
    canvas.glow(Rect::around({block.centre().x, block.y - 130}, 420), color.faded(0.3F));
    canvas.panel(block, lit_panel(color));
    canvas.text(std::to_string(rank + 1), block.centre(),
                neon(rank == 0 ? theme::logo : theme::banner, color));
    const float width = block.w / real(entrants.size());
    const float size = std::min(width - 10, rank == 0 ? 210.0F : 180.0F);
    float x = block.x + width / 2;
    for (const int entrant : entrants) {
        const Entrant& who = bracket_.setup.entrants[entrant];
        draw_entrant(canvas, who, Rect::around({x, block.y - 48 - size / 2}, size), color_of(who),
                     rank == 0 ? Mood::Smug : Mood::Rattled);
        draw_name(canvas, name_of(context.text, who), {x, block.y - 28}, width - 8,
                  heavy(theme::large, theme::ink, Align::Centre));
        if (rank == 0) draw_icon(canvas, "crown", {x, block.y - size - 64}, 72, color);
        x += width;
    }
}

}  // namespace sg
