#include "scenes/touch/touch_screen.hpp"

#include "scenes/touch/deck_art.hpp"
#include "scenes/vault/vault_art.hpp"

namespace sg {
namespace {

constexpr float phone_points = 390;
// Keys grow with the screen up to this much, so that a tablet's are not lost in its corners.
constexpr float most_key_growth = 1.5F;
constexpr float finger_slop = 16;
constexpr float pull_a_notch = 56;
constexpr Rect widest_subject{24, 0, 940, 600};
// The lens does not glide while a new screen slides in.
constexpr float arrival_seconds = 0.3F;

}  // namespace

void TouchScreen::arrange(const Frame& frame) {
    frame_ = frame;
    const float short_side = std::min(frame.pixels.x, frame.pixels.y) / frame.pixels_a_point;
    // A smaller phone keeps the same layout upright, and has its keys at full size sideways.
    const float least_growth = frame.pixels.x > frame.pixels.y ? 1 : 0.5F;
    unit_ = frame.pixels_a_point * points_a_deck_unit *
            std::clamp(short_side / phone_points, least_growth, most_key_growth);
    const Screen& top = director_.top();
    needs_ = top.touch_needs();
    layout_ = TouchLayout::of(frame.pixels * (1 / unit_),
                              DeckKeys::of(top, director_.context(), frame.overlay_open), frame.overlay_open);
    lens_.resize({layout_.lens.w, layout_.lens.h - (shows_words() ? lens_words_height : 0)});
    if (std::exchange(screen_, &top) == &top) return;
    // A finger that came down on the last screen chooses nothing on this one.
    if (touch_ && touch_->surface != Surface::Panel) touch_.reset();
    held_keys_.clear();
    looked_at_.reset();
    lens_.release();
    screen_seconds_ = 0;
    screen_drawn_ = false;
}

void TouchScreen::handle(const FingerChanged& finger) {
    using Kind = PointerChanged::Kind;
    const Vec2 at = finger.at * (1 / unit_);
    if (finger.kind == Kind::Pressed) press(finger.id, at);
    if (finger.kind == Kind::Released) held_keys_.erase(finger.id);
    if (!touch_ || touch_->finger != finger.id) return;
    if (finger.kind == Kind::Moved) move(*touch_, at);
    if (finger.kind == Kind::Released) lift(*std::exchange(touch_, std::nullopt));
}

void TouchScreen::let_go() {
    held_keys_.clear();
    if (touch_ && touch_->surface == Surface::Panel) outlets_.to_panel({-1, -1}, false, 0);
    touch_.reset();
}

void TouchScreen::step() {
    screen_seconds_ += step_seconds;
    lens_.step();
    if (touch_ && touch_->surface != Surface::Panel && touch_->stroke.step())
        point(*touch_, touch_->stroke.at());
    for (auto& [finger, held] : held_keys_) {
        held.seconds_to_repeat -= step_seconds;
        if (held.seconds_to_repeat > 0 || !repeats(held.key.input.action) || screen_ != &director_.top())
            continue;
        held.seconds_to_repeat = next_repeat_seconds;
        outlets_.to_game({.action = held.key.input.action, .repeat = true});
    }
}

void TouchScreen::press(std::int64_t finger, Vec2 at) {
    // A result's keys take the place of the throws, where a thumb may still be tapping.
    if (Screen& top = director_.top(); top.guarded() && top.controls() == InputMode::Menu) {
        top.guard().raise();
    } else if (const DeckKey* key = frame_.list_open ? nullptr : layout_.key_near(at)) {
        held_keys_[finger] = {*key, first_repeat_seconds};
        lens_.release();
        looked_at_.reset();
        outlets_.to_game(key->input);
    } else if (const std::optional<Surface> surface = surface_at(at);
               surface && (!touch_ || touch_->finger == finger)) {
        touch_ = Touch{finger, *surface, {at, finger_slop}};  // only one finger at a time works the picture
    }
}

std::optional<TouchScreen::Surface> TouchScreen::surface_at(Vec2 at) const {
    if (frame_.list_open || layout_.panel.contains(at)) return Surface::Panel;
    if (layout_.lens.contains(at)) return Surface::Lens;
    if (!layout_.stage.contains(at)) return std::nullopt;
    return layout_.lens.w > 0 ? Surface::SmallStage : Surface::Stage;
}

void TouchScreen::move(Touch& touch, Vec2 at) {
    using Kind = Stroke::Kind;
    const Kind before = touch.stroke.kind();
    const Vec2 by = touch.stroke.move_to(at);
    const Kind kind = touch.stroke.kind();
    if (kind == Kind::Tap) return;
    if (touch.surface == Surface::Panel) {
        move_on_panel(touch, by, before == Kind::Tap);
        return;
    }
    if (before == Kind::Tap && kind == Kind::Sideways && touch.surface != Surface::SmallStage) {
        point(touch, touch.stroke.start());
        const std::optional<Rect> slider = director_.top().touch_needs().slider;
        touch.sliding = slider && slider->contains(aimed_at(touch.surface, touch.stroke.start()));
    }
    if (touch.sliding)
        outlets_.to_game({.action = Action::Point, .pointer = to_stage(touch.surface, at), .dragged = true});
    else if (touch.surface == Surface::Lens && kind != Kind::Hold)
        scroll(touch, lens_.drag(by).y);  // past the edge of the stage, the screen itself scrolls
    else if (touch.surface == Surface::Stage && kind == Kind::Upright)
        scroll(touch, by.y);
    else
        point(touch, at);
}

// Sideways it holds a slider. Upright it scrolls, and presses nothing.
void TouchScreen::move_on_panel(const Touch& touch, Vec2 by, bool began) const {
    const Vec2 start = touch.stroke.start() * unit_;
    const bool holds = touch.stroke.kind() == Stroke::Kind::Sideways;
    if (began) outlets_.to_panel(start, false, 0);
    if (began && holds) outlets_.to_panel(start, true, 0);
    outlets_.to_panel(holds ? touch.stroke.at() * unit_ : start, holds, holds ? 0 : by.y * unit_);
}

void TouchScreen::lift(const Touch& touch) {
    const bool tapped = touch.stroke.kind() == Stroke::Kind::Tap;
    const Vec2 at = touch.stroke.start();
    if (touch.surface == Surface::Panel) {
        if (tapped)
            for (const bool down : {false, true, false}) outlets_.to_panel(at * unit_, down, 0);
        outlets_.to_panel({-1, -1}, false, 0);
        return;
    }
    if (!tapped) return;
    const Vec2 aim = aimed_at(touch.surface, at);
    // Nothing on the small stage is big enough to be hit with certainty, so the first tap only looks.
    const std::optional<Vec2> before = std::exchange(looked_at_, std::nullopt);
    if (touch.surface == Surface::SmallStage &&
        !(before && Rect::around(*before, finger_slop * 2).contains(at))) {
        looked_at_ = at;
        point(touch, at);
        return;
    }
    lens_.hold_still();
    // A second tap chooses what the first one lit, even if it lands a little to the side.
    const Vec2 chosen = touch.surface == Surface::SmallStage ? aimed_at(touch.surface, *before) : aim;
    for (const Action action : {Action::Click, Action::Release})
        outlets_.to_game({.action = action, .pointer = chosen});
}

void TouchScreen::scroll(Touch& touch, float by) const {
    touch.pulled += by;
    while (std::abs(touch.pulled) >= pull_a_notch) {
        outlets_.to_game(
            {.action = touch.pulled > 0 ? Action::ScrollUp : Action::ScrollDown, .dragged = true});
        touch.pulled -= std::copysign(pull_a_notch, touch.pulled);
    }
}

// Does what a mouse does by hovering.
void TouchScreen::point(const Touch& touch, Vec2 at) {
    const Vec2 aim = aimed_at(touch.surface, at);
    touch.surface == Surface::SmallStage ? lens_.look_at(aim) : lens_.hold_still();
    outlets_.to_game({.action = Action::Point, .pointer = aim});
}

Vec2 TouchScreen::to_stage(Surface surface, Vec2 at) const {
    if (surface != Surface::Lens)
        return (at - Vec2{layout_.stage.x, layout_.stage.y}) * (stage.w / layout_.stage.w);
    return Vec2{magnified().x, magnified().y} +
           (at - Vec2{layout_.lens.x, layout_.lens.y}) * (1 / lens_.zoom());
}

Vec2 TouchScreen::aimed_at(Surface surface, Vec2 at) const {
    const float zoom = surface == Surface::Lens ? lens_.zoom() : layout_.stage.w / stage.w;
    return targets_.snapped(to_stage(surface, at), thumb_size / 3 / zoom);
}

Rect TouchScreen::subject() const {
    const Screen& top = director_.top();
    if (needs_.close_up) return *needs_.close_up;
    if (top.controls() == InputMode::Dial) return {clue_area.x - 8, 16, clue_area.w + 16, 500};
    if (top.controls() == InputMode::Typing)
        return top.text_field().grown(theme::padding).moved({0, -50});  // with its heading
    if (targets_.dialog && targets_.dialog->w < widest_subject.w) return *targets_.dialog;
    if (!targets_.focus) return widest_subject;
    // A card is seen with some of its neighbours.
    const Rect focus = *targets_.focus;
    return focus.h > 130 ? Rect::around(focus.centre(), std::max(focus.w, 800.0F), focus.h) : focus;
}

bool TouchScreen::shows_words() const {
    return needs_.words && layout_.lens.h > 2 * lens_words_height;
}

Rect TouchScreen::to_pixels(Rect area) const {
    const Vec2 corner{std::round(area.x * unit_), std::round(area.y * unit_)};
    return {corner.x, corner.y, std::round(area.right() * unit_) - corner.x,
            std::round(area.bottom() * unit_) - corner.y};
}

void TouchScreen::draw(Canvas& canvas, const std::function<void(const PixelView&)>& set_view) {
    const PixelView whole{{0, 0, frame_.pixels.x, frame_.pixels.y}, unit_};
    set_view(whole);
    if (layout_.stage_view.h * unit_ < frame_.pixels.y - 1) canvas.veil(theme::ground);
    StageSurvey survey(canvas);
    director_.draw(survey, true);
    targets_ = survey.targets();
    const bool has_cursor = director_.top().controls() == InputMode::Menu;
    lens_.follow(subject(), has_cursor ? targets_.focus : std::nullopt);
    if (!std::exchange(screen_drawn_, true) || screen_seconds_ < arrival_seconds ||
        director_.context().settings.reduced_motion)
        lens_.arrive();

    const Rect lens = layout_.lens;
    if (layout_.stage.w > 0)
        draw_stage(canvas, set_view, layout_.stage_view, layout_.stage.w / stage.w,
                   {layout_.stage.x, layout_.stage.y});
    if (lens.w > 0)
        draw_stage(canvas, set_view, lens, lens_.zoom(),
                   Vec2{lens.x, lens.y} - Vec2{magnified().x, magnified().y} * lens_.zoom());
    else
        director_.draw_toasts(canvas);
    set_view(whole);
    draw_deck(canvas);
}

// Draws the stage inside `area`, with its top left at `corner`. All are in deck units.
void TouchScreen::draw_stage(Canvas& canvas, const std::function<void(const PixelView&)>& set_view, Rect area,
                             float zoom, Vec2 corner) const {
    const Rect pixels = to_pixels(area);
    set_view({pixels,
              zoom * unit_,
              {std::round(corner.x * unit_) - pixels.x, std::round(corner.y * unit_) - pixels.y}});
    director_.draw(canvas, true);
}

void TouchScreen::draw_deck(Canvas& canvas) const {
    const Rect lens = layout_.lens;
    if (lens.w > 0 && layout_.stage.w > 0) {
        const float zoom = layout_.stage.w / stage.w;
        const Rect seen = magnified();
        draw_lens_marks(canvas, {layout_.stage.x + seen.x * zoom, std::max(0.0F, seen.y) * zoom,
                                 seen.w * zoom, std::min(seen.h, stage.h) * zoom});
    }
    if (shows_words()) draw_lens_words(canvas, lens, *needs_.words);
    draw_deck_body(canvas, layout_);
    for (const DeckKey& key : layout_.keys) {
        const bool pressed = std::ranges::any_of(
            held_keys_, [&](const auto& held) { return held.second.key.id() == key.id(); });
        draw_deck_key(canvas, director_.context().text, needs_.throws, key, pressed);
    }
    // A toast covers the foot of the small stage, because the lens is what is being read.
    if (lens.w > 0) director_.draw_toasts(canvas, {lens.x + 8, std::max(8.0F, lens.y - 88), lens.w - 16, 80});
}

}  // namespace sg
