#include "scenes/vault/vault_result_scene.hpp"

#include "scenes/vault/coach/coach_corner.hpp"
#include "scenes/vault/coach/coach_words.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

// This many bits of luck fill the meter.
constexpr float full_luck_bits = 4;

const Building* building_just_opened(const LiveVault& vault) {
    const int before = stars_in(vault.heist(), vault.heist_stars_before());
    const int now = stars_in(vault.heist(), vault.heist_stars());
    for (const Building& building : vault.heist().buildings)
        if (before < building.stars_needed && building.stars_needed <= now) return &building;
    return nullptr;
}

const Building* building_just_cleared(const LiveVault& vault) {
    for (const Building& building : vault.heist().buildings) {
        const HeistSafe& last = building.safes.back();
        if (stars_on(last, vault.heist_stars_before()) == 0 && stars_on(last, vault.heist_stars()) > 0)
            return &building;
    }
    return nullptr;
}

Route screen_before(const VaultTerms& terms) {
    if (terms.heist()) return route::Heist{};
    return terms.daily() ? Route(route::VaultSetup{}) : route::Safes{};
}

}  // namespace

VaultResultScene::VaultResultScene(const Context& ctx, const LiveVault& vault)
    : MenuScreen(ctx, {548, 410, 684, 54}),
      view_(vault.view()),
      review_(review_of(view_)),
      opened_building_(building_just_opened(vault)),
      cleared_building_(building_just_cleared(vault)),
      milliseconds_(vault.clock_ms()),
      daily_streak_(daily_streak(vault.finished(), view_.terms.day)) {
    menu.set_items(items(vault));
    tweens().move("grown", grown_, {.seconds = 0.7F});
    if (view_.stars == 3) fire_confetti(entities(), context.cosmetic);
    if (opened_building_ != nullptr || cleared_building_ != nullptr)
        tweens().after("building", 1.2F, [this] { context.audio.play(Sound::BuildingOpen); });
}

void VaultResultScene::back() {
    context.go_back_to(screen_before(view_.terms));
}

std::vector<MenuItem> VaultResultScene::items(const LiveVault& vault) const {
    const VaultTerms& terms = view_.terms;
    const MenuItem again = go_item(context, terms.heist() ? "heist.retry" : "menu.again", "rematch",
                                   route::Vault{terms.choice(), terms.heist_safe});
    const MenuItem copy{"menu.copy", "copy", [this] { context.use_clipboard(Action::Copy); }};
    std::vector<MenuItem> rows{terms.daily() ? copy : again,
                               open_item(context, "menu.review", "bulb", route::VaultReview{}),
                               go_item(context, terms.heist() ? "heist.map" : "menu.other_vaults",
                                       terms.heist() ? "map" : "vault", screen_before(terms))};
    const HeistSafe* next = vault.heist().safe_after(terms.heist_safe);
    if (view_.status == VaultStatus::Won && next != nullptr &&
        within_reach(vault.heist(), vault.heist_stars(), next->id))
        rows.insert(rows.begin(),
                    go_item(context, "heist.next", "play", route::Vault{heist_vault, next->id}));
    else
        rows.push_back(title_item(context));
    return rows;
}

std::string VaultResultScene::footnote() const {
    const Catalogue& text = context.text;
    if (opened_building_ != nullptr)
        return text("heist.building_open", {{"name", text.in("heist.building", opened_building_->id)}});
    if (cleared_building_ != nullptr)
        return text("heist.building_cleared", {{"name", text.in("heist.building", cleared_building_->id)}});
    return view_.terms.daily() ? text("vault.daily_streak", {{"count", daily_streak_}})
                               : vault_title(text, view_.terms);
}

// Returns the text to share. It has only grades, so that it does not reveal the Daily's secret.
std::string VaultResultScene::shared_text() const {
    constexpr std::array squares{"\U0001F7E9", "\U0001F7E6", "\U0001F7E8", "\U0001F7E7"};
    std::string grades;
    for (const GuessReview& guess : review_.guesses)
        grades += guess.attempt.answer == Answer::Hit ? "\U0001F513" : squares[static_cast<int>(guess.grade)];
    return context.text("vault.shared",
                        {{"title", vault_title(context.text, view_.terms)},
                         {"used", view_.status == VaultStatus::Won ? std::to_string(view_.spent) : "X"},
                         {"attempts", view_.terms.attempts_allowed()},
                         {"streak", daily_streak_}}) +
           "\n" + grades + (context.page != nullptr ? "\n" + context.page->link("daily=vault") : "");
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
    canvas.text(footnote(), {safe_area.centre().x, 622}, heavy(theme::body, theme::gold, Align::Centre));
    if (view_.terms.law.lies > 0) {
        const auto lie = std::ranges::find(view_.attempts, true, &Attempt::lie);
        canvas.text(
            lie == view_.attempts.end() ? text("coach.no_lie") : text("coach.lie", {{"guess", lie->guess}}),
            {safe_area.centre().x, 654}, caption(theme::machine, Align::Centre));
    }

    canvas.text(text.in("vault.outcome", id_of(view_.status)), {552, 68},
                neon(theme::banner, won ? theme::gold : theme::machine, Align::Left));
    const std::array<std::pair<std::string_view, std::string>, 4> figures{
        {{"secret", std::to_string(*view_.secret)},
         {view_.terms.law.toll ? "coins" : "attempts", std::to_string(view_.spent)},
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
    canvas.panel(card, {});
    std::optional<Grade> mood;
    if (view_.status == VaultStatus::Won && view_.slips == 0) mood = Grade::Best;
    draw_coach_face(canvas, Rect::around({card.x + 54, card.y + 60}, 92), mood);
    draw_paragraph(canvas, closing_words(text, view_, review_), {card.x + 108, card.y + 8, card.w - 120, 104},
                   caption(theme::ink));

    const Rect skill{card.x + 88, card.bottom() - 35, 160, 14};
    const float y = skill.centre().y;
    canvas.text(text("coach.skill"), {card.x + 20, y}, caption(theme::player));
    draw_meter(canvas, skill, grown_ * static_cast<float>(review_.skill), theme::player);
    canvas.text(text("unit.percent", {{"number", rounded(100 * grown_ * static_cast<float>(review_.skill))}}),
                {skill.right() + 12, y}, caption(theme::ink));

    const Rect luck{card.x + 416, skill.y, 140, skill.h};
    canvas.text(text("coach.luck"), {luck.x - 12, y}, caption(theme::gold, Align::Right));
    draw_balance(canvas, luck, grown_ * static_cast<float>(luck_of_game(view_, review_)) / full_luck_bits,
                 theme::gold);
    canvas.text(text.in("review.fortune", luck_word(luck_of_game(view_, review_))), {luck.right() + 12, y},
                caption(theme::ink));
}

}  // namespace sg
