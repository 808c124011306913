#include "scenes/party/guest_scene.hpp"

#include "scenes/versus/entrants.hpp"

namespace sg {

GuestScene::GuestScene(const Context& ctx, LiveParty& party, GuestId id)
    : MenuScreen(ctx, {540, 124, 600, 68}), party_(party), id_(id) {
    menu.set_items(items());
}

void GuestScene::restyle(int GuestLook::* part, int choices, int by) {
    Guest changed = guest();
    const auto wears_it = [&](const Guest& other) {
        return !other.removed && other.id != id_ && other.look == changed.look;
    };
    for (int step = 0; step < choices; ++step) {
        changed.look.*part = (changed.look.*part + by + choices) % choices;
        if (std::ranges::none_of(party_.guests(), wears_it)) break;
    }
    party_.change(changed);
    tweens().move("popped", popped_, {.seconds = 0.25F, .curve = ease::overshoot});
}

std::vector<MenuItem> GuestScene::items() {
    const auto toggle_here = [this](int /*by*/) {
        Guest changed = guest();
        changed.here = !changed.here;
        party_.change(changed);
    };
    const auto remove = [this] {
        if (!std::exchange(asked_to_remove_, true)) return;
        Guest changed = guest();
        changed.removed = true;
        party_.change(changed);
        context.navigator.close();
    };
    return {
        {"keypad.done", "win", [this] { context.navigator.close(); }},
        {.label_id = "entry.heading.name",
         .activate = [this] { context.navigator.open(route::GuestName{id_}); },
         .value = [this] { return guest().name; }},
        {.label_id = "guest.face",
         .value = [this] { return context.text.in("guest.faces", std::to_string(guest().look.face + 1)); },
         .adjust = [this](int by) { restyle(&GuestLook::face, GuestLook::faces, by); }},
        {.label_id = "guest.color",
         .value = [this] { return context.text.in("guest.colors", std::to_string(guest().look.color + 1)); },
         .adjust = [this](int by) { restyle(&GuestLook::color, GuestLook::colors, by); }},
        {.label_id = "party.heading",
         .value = [this] { return context.text(guest().here ? "guest.here" : "guest.away"); },
         .adjust = toggle_here},
        {"guest.remove", "minus", remove,
         [this] { return context.text(asked_to_remove_ ? "guest.remove_again" : "guest.remove"); }}};
}

void GuestScene::handle(const Input& input) {
    MenuScreen::handle(input);
    if (menu.focused().label_id != "guest.remove") asked_to_remove_ = false;
}

void GuestScene::draw(Canvas& canvas) const {
    constexpr Vec2 face{322, 250};
    const Color color = color_of(guest().look);
    canvas.panel({104, 88, 1072, 520}, dialog_panel(color));
    canvas.glow(Rect::around(face, 420), color.faded(0.4F));
    {
        const Layer layer(canvas, {.scale = 0.88F + 0.12F * popped_, .pivot = face});
        draw_guest(canvas, guest(), face, 252);
    }
    draw_name(canvas, guest().name, {face.x, 418}, 390, neon(theme::heading, color));
    draw_hand(canvas, Side::Player, Throw::Scissors, Rect::around({face.x, 526}, 184, 138), 0, 1, color);
    menu.draw(canvas);
}

}  // namespace sg
