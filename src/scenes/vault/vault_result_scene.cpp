#include "scenes/vault/vault_result_scene.hpp"

#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/particles.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

// This many bits of luck fill the meter.
constexpr float full_luck_bits = 4;

}  // namespace

VaultResultScene::VaultResultScene(const Context& ctx, const LiveVault& vault)
    : MenuScreen(ctx, {548, 410, 684, 54}),
      view_(vault.view()),
      review_(review_of(view_)),
      style_(!view_.terms.law.classic() ? std::nullopt : read_style(view_.attempts).style),
      milliseconds_(vault.clock_ms()),
      daily_streak_(daily_streak(vault.finished(), view_.terms.day)) {
    menu.set_items(items());
    tweens().move("grown", grown_, {.seconds = 0.7F});
    if (view_.stars == 3) fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> VaultResultScene::items() const {
    const MenuItem again = go_item(context, "menu.again", "rematch", route::Vault{view_.terms.choice()});
    const MenuItem copy{
        "menu.copy", "copy", [this] {
            context.notify({context.clipboard.copy(shared_text()) ? "notice.copied" : "notice.not_copied"});
        }};
    return {view_.terms.daily() ? copy : again,
            open_item(context, "menu.review", "bulb", route::VaultReview{}),
            go_item(context, "menu.other_vaults", "vault", route::VaultSetup{}), title_item(context)};
}

// Returns the text to share. It has only grades, so that it does not reveal the Daily's secret.
std::string VaultResultScene::shared_text() const {
    constexpr std::array squares{"\U0001F7E9", "\U0001F7E6", "\U0001F7E8", "\U0001F7E7"};
    std::string grades;
    for (const GuessReview& guess : review_.guesses)
        grades += guess.attempt.answer == Answer::Hit ? "\U0001F513" : squares[static_cast<int>(guess.grade)];
    return context.text(
               "vault.shared",
               {{"title", vault_title(context.text, view_.terms)},
                {"used", view_.status == VaultStatus::Won ? std::to_string(view_.attempts.size()) : "X"},
                {"attempts", view_.terms.attempts_allowed()},
                {"streak", daily_streak_}}) +
           "\n" + grades;
}

void VaultResultScene::handle(const Input& input) {
    if (input.is_press()) tweens().finish();
    MenuScreen::handle(input);
}

void VaultResultScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const bool won = view_.status == VaultStatus::Won;
    door_.draw(canvas, view_, {.readout = std::to_string(*view_.secret), .readout_color = theme::loss});
    stars_.draw(canvas);
    const std::string footnote = view_.terms.daily() ? text("vault.daily_streak", {{"count", daily_streak_}})
                                                     : vault_title(text, view_.terms);
    canvas.text(footnote, {safe_area.centre().x, 630}, heavy(theme::body, theme::gold, Align::Centre));

    canvas.text(text.in("vault.outcome", id_of(view_.status)), {552, 68},
                neon(theme::banner, won ? theme::gold : theme::machine, Align::Left));
    const std::array<std::pair<std::string_view, std::string>, 4> figures{
        {{"secret", std::to_string(*view_.secret)},
         {"attempts", std::to_string(view_.attempts.size())},
         {"par", std::to_string(view_.par)},
         {"time", clock_text(milliseconds_)}}};
    Rect tile{548, 124, 165, 100};
    for (const auto& [id, figure] : figures) {
        canvas.panel(tile, {});
        canvas.text(figure, tile.centre() - Vec2{0, 14}, heavy(theme::heading, theme::ink, Align::Centre));
        canvas.text(text.in("vault.figure", id), tile.centre() + Vec2{0, 26},
                    caption(theme::muted, Align::Centre));
        tile.x += 173;
    }
    draw_coach(canvas);
    menu.draw(canvas);
}

void VaultResultScene::draw_coach(Canvas& canvas) const {
    const Catalogue& text = context.text;
    constexpr Rect card{548, 232, 684, 166};
    const float left = card.x + 20;
    canvas.panel(card, {});
    std::string reading = text.in("coach.final", style_ ? id_of(*style_) : "unsure");
    if (view_.terms.law.lies > 0) {
        const auto lie = std::ranges::find(view_.attempts, true, &Attempt::lie);
        reading =
            lie == view_.attempts.end() ? text("coach.no_lie") : text("coach.lie", {{"guess", lie->guess}});
    }
    draw_icon(canvas, "bulb", {left + 16, card.y + 42}, 36, theme::gold);
    draw_paragraph(canvas, reading, {left + 48, card.y + 10, card.w - 88, 64}, caption(theme::ink));

    const Rect skill{left + 90, card.y + 92, 340, 14};
    canvas.text(text("coach.skill"), {left, skill.centre().y}, plain(theme::player));
    draw_meter(canvas, skill, grown_ * static_cast<float>(review_.skill), theme::player);
    canvas.text(text("unit.percent", {{"number", rounded(100 * grown_ * static_cast<float>(review_.skill))}}),
                {skill.right() + 16, skill.centre().y}, plain());

    const Rect luck = skill.moved({0, 38});
    canvas.text(text("coach.luck"), {left, luck.centre().y}, plain(theme::gold));
    draw_balance(canvas, luck, grown_ * static_cast<float>(review_.luck_bits) / full_luck_bits, theme::gold);
    canvas.text(text.in("coach.fortune", luck_word(review_.luck_bits),
                        {{"bits", format_decimal(std::abs(review_.luck_bits), 1)}}),
                {luck.right() + 16, luck.centre().y}, caption(theme::ink));
}

}  // namespace sg
