#include "scenes/vault/heist_map_scene.hpp"

#include "core/vault/solver.hpp"
#include "scenes/vault/law_look.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr Rect heist_details{theme::margin, 536, 1184, 124};

Rect building_lot(float index) {
    return {theme::margin + 240 * index, 96, 224, 272};
}

Rect safe_tile(float index) {
    return {theme::margin + 200 * index, 384, 184, 140};
}

}  // namespace

HeistMapScene::HeistMapScene(const Context& ctx, LiveVault& vault) : Screen(ctx), vault_(vault) {
    vault.leave();
    const std::string& suggested = suggested_safe(vault.heist(), vault.heist_stars()).id;
    for (int index = 0; index < std::ssize(buildings()); ++index) {
        const std::vector<HeistSafe>& safes = buildings()[index].safes;
        const auto found = std::ranges::find(safes, suggested, &HeistSafe::id);
        if (found != safes.end()) focus(index, static_cast<int>(found - safes.begin()));
    }
    building_shown_.jump_to(real(building_));
    safe_shown_.jump_to(real(safe_));
}

void HeistMapScene::focus(int building, int safe) {
    if (std::exchange(building_, building) != building) tweens().move("tiles", tiles_in_, {.seconds = 0.25F});
    const std::vector<HeistSafe>& safes = buildings()[building].safes;
    safe_ = std::min(safe, static_cast<int>(safes.size()) - 1);
    par_ = Solver(safes[safe_].law, safes[safe_].range).par();
}

// Moves to the next or previous safe, which may be in another building.
void HeistMapScene::step_along(int by) {
    const int next = building_ + by;
    if (safe_ + by >= 0 && safe_ + by < std::ssize(building().safes))
        focus(building_, safe_ + by);
    else if (next >= 0 && next < std::ssize(buildings()))
        focus(next, by > 0 ? 0 : std::numeric_limits<int>::max());
}

void HeistMapScene::handle(const Input& input) {
    const std::pair before{building_, safe_};
    const int count = static_cast<int>(buildings().size());
    const int jump =
        input.along(Action::PreviousTab, Action::NextTab) + input.along(Action::Up, Action::Down);
    const auto lot = pointed_item(input.pointer, count, [](int index) { return building_lot(real(index)); });
    const auto tile = pointed_item(input.pointer, static_cast<int>(building().safes.size()),
                                   [](int index) { return safe_tile(real(index)); });
    if (const int by = input.along(Action::Left, Action::Right); by != 0) step_along(by);
    if (jump != 0) focus((building_ + jump + count) % count, 0);
    if (lot && input.action == Action::Click) focus(*lot, 0);
    if (tile && *tile != safe_) focus(building_, *tile);
    if (before != std::pair{building_, safe_}) context.audio.play(Sound::Move);

    if (input.action == Action::Back) context.go_back_to(route::VaultSetup{});
    if (input.action == Action::Confirm || (tile && input.action == Action::Click)) enter();
}

void HeistMapScene::enter() {
    const HeistSafe& safe = building().safes[safe_];
    context.audio.play(reachable(safe) ? Sound::Confirm : Sound::Deny);
    if (reachable(safe)) context.navigator.go(route::Vault{heist_vault, safe.id});
}

void HeistMapScene::animate() {
    building_shown_.step_toward(real(building_));
    safe_shown_.step_toward(real(safe_));
}

void HeistMapScene::draw(Canvas& canvas) const {
    canvas.veil(theme::ground.faded(0.45F));
    draw_heading(canvas, context.text("vault.name.heist"));
    draw_with_icon(canvas, "star", std::to_string(stars_in(vault_.heist(), vault_.heist_stars())),
                   {heist_details.right(), 56}, heavy(theme::heading, theme::gold, Align::Right));
    canvas.panel(building_lot(building_shown_.value()),
                 {theme::panel.faded(0.85F), theme::player.faded(0.6F)});
    for (int index = 0; index < std::ssize(buildings()); ++index) draw_building(canvas, index);
    draw_details(canvas);
    const Layer layer(canvas, {.offset = {0, -12 * (1 - tiles_in_)}, .opacity = tiles_in_});
    for (int index = 0; index < std::ssize(building().safes); ++index)
        canvas.panel(safe_tile(real(index)), {});
    canvas.panel(safe_tile(safe_shown_.value()), focus_panel);
    for (int index = 0; index < std::ssize(building().safes); ++index) draw_tile(canvas, index);
}

void HeistMapScene::draw_building(Canvas& canvas, int index) const {
    const Building& shown = buildings()[index];
    const Rect lot = building_lot(real(index));
    const float middle = lot.centre().x;
    const bool open = reachable(shown.safes.front());
    canvas.sprite("vault/building_" + shown.id, {middle - 85, lot.y + 6, 170, 201},
                  {open ? theme::white : theme::edge});
    if (!open) draw_icon(canvas, "lock", {middle, lot.y + 120}, 52, theme::muted);
    canvas.text(context.text.in("heist.building", shown.id), {middle, lot.bottom() - 48},
                cramped(heavy(theme::body, index == building_ ? theme::player : theme::ink, Align::Centre)));
    const std::string stars = open ? std::to_string(stars_in(shown, vault_.heist_stars())) + " / " +
                                         std::to_string(most_stars_in(shown))
                                   : context.text("heist.opens_at", {{"count", shown.stars_needed}});
    draw_with_icon(canvas, "star", stars, {middle, lot.bottom() - 19},
                   cramped(caption(open ? theme::gold : theme::muted, Align::Centre)));
}

void HeistMapScene::draw_tile(Canvas& canvas, int index) const {
    const HeistSafe& safe = building().safes[index];
    const Rect tile = safe_tile(real(index));
    const Vec2 middle{tile.centre().x, tile.y + 54};
    const std::vector<LawPart> parts = parts_of(safe.law);
    // A combined law shows a small card for each part.
    const float size = std::min(100.0F, 180 / real(parts.size()));
    float x = middle.x - size * real(parts.size() - 1) / 2;
    for (const LawPart& part : parts)
        canvas.sprite(std::string("vault/card_").append(part.id),
                      Rect::around({std::exchange(x, x + size), middle.y}, size),
                      {reachable(safe) ? theme::white : theme::edge});
    const Vec2 foot{middle.x, tile.bottom() - 22};
    if (reachable(safe))
        draw_stars(canvas, foot, 28, stars_on(safe, vault_.heist_stars()));
    else
        draw_icon(canvas, "lock", foot, 26, theme::muted);
}

void HeistMapScene::draw_details(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const HeistSafe& safe = building().safes[safe_];
    const Vec2 at{heist_details.x + 24, heist_details.y + 30};
    canvas.panel(heist_details, {});
    canvas.text(text.in("heist.safe", safe.id), at, heavy(theme::large, theme::player));
    canvas.text(
        text("heist.terms", {{"range", range_text(safe.range)}, {"par", cost_text(text, safe.law, par_)}}),
        at + Vec2{0, 36}, caption(theme::ink));
    const int missing = building().stars_needed - stars_in(vault_.heist(), vault_.heist_stars());
    std::string note = text(vault_.half_played(heist_vault, safe.id) ? "vault.continue" : "heist.stars_rule");
    if (!reachable(safe))
        note = text(missing > 0 ? "heist.needs_stars" : "heist.needs_safe", {{"count", missing}});
    canvas.text(note, at + Vec2{0, 68}, cramped(caption(reachable(safe) ? theme::gold : theme::draw)));
    draw_law_lines(canvas, text, safe.law, safe.range,
                   {620, heist_details.y + 12, 596, heist_details.h - 24});
}

}  // namespace sg
