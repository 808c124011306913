// Runs the screens: follows routes, passes input on, and draws the backdrop, prompts and toasts.
#pragma once

#include <string>

#include "engine/scene_stack.hpp"
#include "scenes/widgets/hint_bar.hpp"
#include "scenes/widgets/toasts.hpp"

namespace sg {

class Session;

inline Look look_of(const Settings& settings) {
    return {settings.large_text ? theme::large_text_scale : 1, settings.high_contrast,
            settings.reduced_motion};
}

class Director final : public Navigator {
public:
    Director(Session& session, const Catalogue& text, Audio& audio, Haptics& haptics, Clipboard& clipboard,
             Camera& camera, InputMapper& input);

    void go(const Route& to) override;
    void open(const Route& to) override;
    void close() override;
    void quit() override { quitting_ = true; }

    // Turns a click on a prompt into that prompt's action. Returns any other input unchanged.
    Input resolve_prompt_click(const Input& input) const;
    void handle(const Input& input);
    void step();
    // A scene that is drawn small, beside the overlay, uses large text so that it can still be read.
    void draw(Canvas& canvas, bool drawn_small = false);
    void draw_toasts(Canvas& canvas) const { toasts_.draw(canvas, hints_.toast_room()); }
    void draw_toasts(Canvas& canvas, Rect room) const { toasts_.draw(canvas, room); }
    void announce(std::string message);
    void set_png_maker(decltype(Context::make_png) make_png) { context_.make_png = std::move(make_png); }
    void set_page(WebPage* page) { context_.page = page; }
    void set_pad_mapper(decltype(Context::map_pad) map_pad) { context_.map_pad = std::move(map_pad); }

    Screen& top() const;
    // Returns where typed text appears, or nothing if the screen takes none.
    std::optional<Rect> text_field() const;
    // Returns the mode of the topmost screen that has one, or else Duel.
    Mode mode() const;
    bool quitting() const { return quitting_; }
    // Describes the open scenes, top first.
    std::vector<SceneInfo> inspect() const;

    const Context& context() const { return context_; }

private:
    // Returns a warning that stays on screen while its cause lasts, such as "cannot save". Usually empty.
    std::string standing_warning() const;
    void pass_on(const Input& input);
    void copy();
    void paste();
    void announce_awards();
    void on_top_changed();
    void follow_settings();
    void follow_scenery();

    Session& session_;
    InputMapper& input_;
    Clipboard& clipboard_;
    std::optional<Remapping::Names> applied_bindings_;  // the bindings last given to the input mapper
    Rng cosmetic_;
    Seating seating_;
    CameraFeed camera_;
    Context context_;
    SceneStack stack_;
    Backdrop backdrop_;
    HintBar hints_;
    Toasts toasts_;
    Mode last_mode_ = Mode::Duel;  // only chooses the first page of How to Play and Records
    bool focused_ = true;
    bool quitting_ = false;
};

}  // namespace sg
