#include "scenes/records/initials_scene.hpp"

#include <algorithm>
#include <cctype>

#include "scenes/widgets/cycle.hpp"
#include "text/letters.hpp"

namespace sg {
namespace {

constexpr std::string_view initials_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
constexpr char blank_initial = '-';
constexpr float arrow_reach = 96;

Rect initial_slot(float index) {
    return Rect::around({stage.w / 2 + (index - 1) * 140, 390}, 120, 136);
}

// Returns the initials already on that leaderboard row, or else the player's usual ones.
template <class Rows>
std::string first_initials(const Rows& rows, std::int64_t id, std::string initials) {
    for (const auto& row : rows)
        if (row.id == id && !row.initials.empty()) initials = row.initials;
    initials.resize(Streak::initials_size, blank_initial);
    return initials;
}

}  // namespace

InitialsScene::InitialsScene(const Context& ctx, Records& records, std::int64_t streak_id)
    : Screen(ctx),
      initials_(first_initials(records.streaks(), streak_id, records.usual_initials())),
      sign_([&records, streak_id](const std::string& initials) { records.sign(streak_id, initials); }) {
    const auto streak = std::ranges::find(records.streaks(), streak_id, &Streak::id);
    if (streak != records.streaks().end())
        feat_ = ctx.text(
            "initials.streak",
            {{"count", streak->length}, {"place", static_cast<int>(streak - records.streaks().begin()) + 1}});
}

InitialsScene::InitialsScene(const Context& ctx, const Records& records, gauntlet::LiveGauntlet& live,
                             std::int64_t run_id)
    : Screen(ctx),
      initials_(first_initials(live.progress().high_scores, run_id, records.usual_initials())),
      sign_([&live, run_id](const std::string& initials) { live.sign(run_id, initials); }) {}

std::vector<Hint> InitialsScene::hints() const {
    return {{Action::Confirm, on_last_slot() ? "hint.sign" : "hint.next_letter"},
            {Action::Up, "hint.change"},
            {Action::Back, "hint.back"}};
}

TouchNeeds InitialsScene::touch_needs() const {
    return {.letters = initials_alphabet, .close_up = Rect::around(initial_slot(1).centre(), 640, 200)};
}

Rect InitialsScene::text_field() const {
    return initial_slot(real(slot_));
}

void InitialsScene::handle(const Input& input) {
    switch (input.action) {
        case Action::Up: spin(1); break;
        case Action::Down: spin(-1); break;
        case Action::Left: move_to(slot_ - 1); break;
        case Action::Right: move_to(slot_ + 1); break;
        case Action::Type:
            if (input.pasted) slot_ = 0;
            type(input.pasted ? to_half_width(input.text).substr(0, Streak::initials_size) : input.text);
            break;
        case Action::Erase: erase(); break;
        case Action::Click: click(input.pointer); break;
        case Action::Confirm: on_last_slot() ? save() : move_to(slot_ + 1); break;
        case Action::Pause: save(); break;
        case Action::Back: context.go_back(); break;
        default: break;
    }
}

void InitialsScene::move_to(int slot) {
    slot_ = std::clamp(slot, 0, Streak::initials_size - 1);
    context.audio.play(Sound::Move);
}

void InitialsScene::spin(int by) {
    initials_[slot_] = cycled(initials_alphabet, initials_[slot_], by);
    context.audio.play(Sound::Tick);
}

void InitialsScene::type(std::string_view text) {
    for (const char typed : to_half_width(text)) {
        const auto letter = static_cast<char>(std::toupper(static_cast<unsigned char>(typed)));
        if (initials_alphabet.find(letter) == std::string_view::npos) continue;
        initials_[slot_] = letter;
        move_to(slot_ + 1);
    }
}

void InitialsScene::erase() {
    if (!on_last_slot() || initials_[slot_] == blank_initial) move_to(slot_ - 1);
    initials_[slot_] = blank_initial;
}

void InitialsScene::click(Vec2 pointer) {
    for (int slot = 0; slot < Streak::initials_size; ++slot) {
        const Rect box = initial_slot(real(slot));
        if (!Rect::around(box.centre(), box.w, 2 * arrow_reach + 48).contains(pointer)) continue;
        slot_ = slot;
        spin(pointer.y < box.centre().y ? 1 : -1);
    }
}

void InitialsScene::save() const {
    sign_(initials_);
    context.audio.play(Sound::Record);
    context.notify({"initials.signed", {{"initials", initials_}}});
    context.navigator.close();
}

void InitialsScene::draw(Canvas& canvas) const {
    canvas.panel({360, 150, 560, 400}, dialog_panel(theme::gold));
    draw_with_icon(canvas, "trophy", context.text("initials.heading"), {stage.w / 2, 200},
                   neon(theme::heading, theme::gold));
    draw_fitted(canvas, feat_, {stage.w / 2, 250}, 520, plain(theme::ink, Align::Centre));
    for (int slot = 0; slot < Streak::initials_size; ++slot) canvas.panel(initial_slot(real(slot)), {});
    canvas.panel(initial_slot(slot_shown_.value()), focus_panel);
    for (int slot = 0; slot < Streak::initials_size; ++slot) {
        const Vec2 centre = initial_slot(real(slot)).centre();
        const Color arrows = slot == slot_ ? theme::player : theme::edge;
        canvas.text(initials_.substr(slot, 1), centre, heavy(theme::banner + 24, theme::ink, Align::Centre));
        draw_icon(canvas, "up", centre - Vec2{0, arrow_reach}, 32, arrows);
        draw_icon(canvas, "down", centre + Vec2{0, arrow_reach}, 32, arrows);
    }
    if (const std::string& unfinished = context.input.composition(); !unfinished.empty())
        draw_fitted(canvas, unfinished, {stage.w / 2, 524}, 500, plain(theme::gold, Align::Centre));
}

}  // namespace sg
